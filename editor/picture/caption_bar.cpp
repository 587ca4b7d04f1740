#include "editor/picture/caption_bar.h"

#include "editor/document/mixed_controls.h"
#include "editor/picture/caption_tool.h"
#include "editor/picture/picture_canvas.h"
#include "editor/picture/puzzle_edits.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QFontComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace puzzlewright {

CaptionBar::CaptionBar(Document& document, PictureCanvas& canvas)
    : m_document(document)
    , m_canvas(canvas)
    , m_tool(canvas.captionTool())
    , m_text(new QPlainTextEdit)
    , m_font(new QFontComboBox)
    , m_bold(makeAction(this, {}, tr("Bold")))
    , m_italic(makeAction(this, {}, tr("Italic")))
    , m_colour(makeAction(this, {}, tr("Colour…")))
    , m_backing(new QComboBox)
    , m_remove(makeAction(this, "delete", tr("Delete")))
    , m_note(quietLabel())
{
    m_text->setAccessibleName(tr("Caption"));
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setFixedHeight(2 * fontMetrics().lineSpacing() + 16);
    m_text->installEventFilter(this);
    m_font->setAccessibleName(tr("Font"));
    m_font->setEditable(false);
    m_font->setFontFilters(QFontComboBox::ScalableFonts);
    m_font->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bold->setCheckable(true);
    m_italic->setCheckable(true);
    m_backing->setAccessibleName(tr("Backing"));
    m_backing->addItems({tr("Plain"), tr("Outlined"), tr("On a plate")}); // In the order of `Caption::Backing`.
    buildLayout();
    connectControls();
    hide();
}

void CaptionBar::buildLayout()
{
    auto* style = new QHBoxLayout;
    style->addWidget(m_font, 1);
    for (QAction* action : {m_bold, m_italic, m_colour}) {
        style->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    style->addWidget(m_backing);
    style->addWidget(toolButton(m_remove, Qt::ToolButtonTextBesideIcon));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addWidget(m_text);
    layout->addLayout(style);
    layout->addWidget(m_note);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void CaptionBar::connectControls()
{
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        QString text = m_text->toPlainText().left(Caption::longestText);
        text.chop(!text.isEmpty() && text.back().isHighSurrogate() ? 1 : 0);
        retypeset([&text](Caption& caption) { caption.text = text; }, true);
        refresh();
    });
    connect(m_font, &QComboBox::textActivated, this,
            [this](const QString& family) { retypeset([&family](Caption& caption) { caption.font = family; }); });
    connect(m_bold, &QAction::triggered, this,
            [this](bool isOn) { retypeset([isOn](Caption& caption) { caption.isBold = isOn; }); });
    connect(m_italic, &QAction::triggered, this,
            [this](bool isOn) { retypeset([isOn](Caption& caption) { caption.isItalic = isOn; }); });
    connect(m_backing, &QComboBox::activated, this, [this](int index) {
        change(tr("Edit a Caption"),
               [index](Caption& caption) { caption.backing = static_cast<Caption::Backing>(index); });
    });
    connect(m_colour, &QAction::triggered, this, &CaptionBar::chooseColour);
    connect(m_remove, &QAction::triggered, this, &CaptionBar::remove);
    connect(&m_tool, &CaptionTool::removalRequested, this, &CaptionBar::remove);
    connect(&m_tool, &CaptionTool::typingRequested, this, &CaptionBar::startTyping);
    connect(&m_tool, &CaptionTool::choiceChanged, this, &CaptionBar::refresh);
    connect(&m_tool, &CaptionTool::moved, this, [this](const Caption& moved, bool isNudge) {
        change(tr("Move a Caption"), [&moved](Caption& caption) { caption = moved; }, isNudge);
    });
}

const QList<Caption>& CaptionBar::captions() const
{
    return pictureOf(m_canvas.puzzle())->captions;
}

void CaptionBar::addCaption()
{
    Caption caption{.text = tr("Your words"), .font = QFontInfo(font()).family()};
    if (!captions().isEmpty()) { // In the style of the last, and clear of it.
        const Caption& last = captions().last();
        caption = {caption.text, last.font, last.isBold, last.isItalic};
        caption.colour = last.colour;
        caption.backing = last.backing;
        caption.centre.setY(last.centre.y() > 0.3 ? last.centre.y() - 0.2 : caption.centre.y());
    }
    editCurrent<Picture>(m_document, tr("Add a Caption"),
                         [&caption](Picture& picture) { picture.captions << caption.typeset(); });
    m_tool.choose(static_cast<int>(captions().size()) - 1);
    startTyping();
}

void CaptionBar::chooseNext()
{
    m_tool.choose((m_tool.chosen() + 1) % static_cast<int>(captions().size()));
    m_canvas.setFocus();
}

void CaptionBar::refresh()
{
    if (m_tool.chosen() < 0) {
        if (isAncestorOf(window()->focusWidget())) {
            m_canvas.setFocus();
        }
        hide();
        return;
    }
    const Caption& caption = captions()[m_tool.chosen()];
    if (m_text->toPlainText() != caption.text) {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(caption.text);
        m_text->moveCursor(QTextCursor::End);
    }
    const int font = m_font->findText(caption.font);
    m_font->setPlaceholderText(caption.font);
    m_font->setCurrentIndex(font);
    m_bold->setChecked(caption.isBold);
    m_italic->setChecked(caption.isItalic);
    m_colour->setIcon(swatchIcon(QColor(caption.colour)));
    m_backing->setCurrentIndex(static_cast<int>(caption.backing));
    m_note->setText(font < 0
                        ? tr("This computer lacks the font. The caption keeps its look until you change its words.")
                    : caption.lacksGlyphs()
                        ? tr("Some characters are left out: no font here has their outlines. Coloured emoji have none.")
                        : tr("Drag the caption to move it, and its handle to turn and scale it."));
    show();
}

void CaptionBar::change(const QString& text, const std::function<void(Caption&)>& edit, bool merges)
{
    if (const int index = m_tool.chosen(); index >= 0) {
        editCurrent<Picture>(m_document, text, [&](Picture& picture) { edit(picture.captions[index]); }, merges);
    }
}

void CaptionBar::retypeset(const std::function<void(Caption&)>& edit, bool merges)
{
    const auto editAndSet = [&edit](Caption& caption) {
        edit(caption);
        caption = caption.typeset();
    };
    change(tr("Edit a Caption"), editAndSet, merges);
}

void CaptionBar::chooseColour()
{
    const QColor colour = QColorDialog::getColor(captions()[m_tool.chosen()].colour, this, tr("Caption"));
    if (colour.isValid()) {
        change(tr("Edit a Caption"), [&colour](Caption& caption) { caption.colour = colour.rgb(); });
    }
}

void CaptionBar::remove()
{
    const int index = m_tool.chosen();
    m_tool.choose(-1);
    editCurrent<Picture>(m_document, tr("Delete a Caption"),
                         [index](Picture& picture) { picture.captions.removeAt(index); });
}

void CaptionBar::startTyping()
{
    m_text->setFocus();
    m_text->selectAll();
}

bool CaptionBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_canvas.setFocus();
        return true;
    }
    return claimsHistoryKey(*event);
}

} // namespace puzzlewright
