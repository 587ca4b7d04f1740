#include "editor/picture/letters_dialog.h"

#include "core/cut/shaped/figure_forms.h"
#include "core/cut/shaped/ground.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/pack/shaping_edits.h"
#include "player/picture/drawing/cut_painter.h"
#include "player/ui/background_job.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace puzzlewright {
namespace {

struct LettersText {
    Q_DECLARE_TR_FUNCTIONS(LettersText)
};

struct LettersRequest {
    QString text;
    QString font;
    bool areApart = false;

    bool operator==(const LettersRequest&) const = default;
};

/// The puzzle's cut with the letters in it.
struct LettersTrial {
    LettersRequest request;
    Shape shape; ///< Empty if they cannot be drawn.
    std::optional<Cut> cut;
    Shape pieces; ///< Those of the letters. Like `area`, in the picture's pixels.
    QRectF area;
    QString warning;
};

LettersTrial trialOf(const LettersRequest& request, const JigsawPuzzle& puzzle, const std::stop_token& stop)
{
    const Result<Shape> shape = silhouetteOfLetters(request.text, {request.font, request.areApart});
    if (!shape) {
        return {.request = request, .warning = request.text.isEmpty() ? QString() : shape.error().message};
    }
    const CutPlan plan = withFigure(puzzle, *shape).cutPlan();
    const Result<Cut> cut = plan.cut();
    if (!cut) {
        return {.request = request, .shape = *shape, .warning = cut.error().message};
    }
    if (stop.stop_requested()) {
        return {};
    }
    const Shape placed = shapes::mapped(plan.shaping.figures.last().placed(), plan.fromPhoto);
    Shape pieces = Ground::of(plan, plan.roughCount()).figures;
    pieces.removeIf([&placed](const QPolygonF& ring) { return shapes::intersected({ring}, placed).isEmpty(); });
    CutPlan alone = plan;
    alone.shaping.figures = {plan.shaping.figures.last()};
    return {request, *shape, *cut, pieces, shapes::bounds(placed), figureLossesOf(alone)};
}

class LettersView : public QWidget {
public:
    explicit LettersView(const LettersTrial& trial)
        : m_trial(trial)
    {
        setObjectName("preview");
        setMinimumSize(560, 220);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int margin = 20;
        constexpr QRgb wood = 0xebbe78;
        constexpr QRgb ink = 0x202020;
        QPainter painter(this);
        painter.fillRect(rect(), canvasColour(palette()));
        if (!m_trial.cut) {
            return;
        }
        const QRectF area = m_trial.area;
        const double scale = std::min((width() - 2 * margin) / area.width(), (height() - 2 * margin) / area.height());
        const QTransform way = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                   .scale(scale, scale)
                                   .translate(-area.center().x(), -area.center().y());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(way.map(m_trial.cut->border()), Qt::white);
        painter.fillPath(way.map(shapes::pathOf(m_trial.pieces)), QColor(wood));
        drawCutLines(painter, *m_trial.cut, way, rect(), QColor(ink));
    }

private:
    const LettersTrial& m_trial;
};

class LettersDialog : public QDialog {
public:
    LettersDialog(QWidget* parent, JigsawPuzzle puzzle)
        : QDialog(parent)
        , m_puzzle(std::move(puzzle))
    {
        constexpr int mostLetters = 24;
        setWindowTitle(LettersText::tr("Letters"));
        m_text->setMaxLength(mostLetters);
        m_font->setEditable(false);
        m_font->setFontFilters(QFontComboBox::ScalableFonts);
        m_font->setCurrentFont(QFont(QFontInfo(font()).family()));
        m_warning->setObjectName("warning");
        m_warning->setWordWrap(true);
        m_warning->setAlignment(Qt::AlignTop);
        m_warning->setMinimumHeight(2 * fontMetrics().lineSpacing());
        QPalette warning = palette();
        warning.setColor(QPalette::WindowText, toneColour(Tone::Warning, palette()));
        m_warning->setPalette(warning);
        auto* form = new QFormLayout(this);
        form->addRow(LettersText::tr("Letters"), m_text);
        form->addRow(LettersText::tr("Font"), m_font);
        form->addRow(QString(), m_apart);
        for (QWidget* row : std::initializer_list<QWidget*>{m_view, m_size, m_warning, m_buttons}) {
            form->addRow(row);
        }
        connect(m_buttons, &QDialogButtonBox::accepted, this, [this] {
            m_closesWhenDone = true;
            catchUp();
        });
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_text, &QLineEdit::textChanged, this, &LettersDialog::catchUp);
        connect(m_font, &QFontComboBox::currentFontChanged, this, &LettersDialog::catchUp);
        connect(m_apart, &QCheckBox::toggled, this, &LettersDialog::catchUp);
        catchUp();
    }

    [[nodiscard]] const Shape& shape() const { return m_trial.shape; }

private:
    /// A trial is left to finish, or quick typing would start a cut for each key.
    void catchUp()
    {
        const LettersRequest request{m_text->text().trimmed(), m_font->currentFont().family(), m_apart->isChecked()};
        const bool isShown = request == m_trial.request;
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isShown ? !shape().isEmpty() : !request.text.isEmpty());
        if (isShown) {
            if (m_closesWhenDone && !shape().isEmpty()) {
                m_trying.cancel();
                accept();
            }
            m_closesWhenDone = false;
        } else if (!m_trying.isRunning()) {
            m_trying.start(
                [request, puzzle = m_puzzle](const std::stop_token& stop) { return trialOf(request, puzzle, stop); },
                [this](LettersTrial trial) { showTrial(std::move(trial)); });
        }
    }

    void showTrial(LettersTrial trial)
    {
        m_trial = std::move(trial);
        const QSizeF real =
            shapes::bounds(m_trial.pieces).size() * m_puzzle.millimetresWide / std::max(1, m_puzzle.size().width());
        m_size->setText(real.isEmpty()
                            ? QString()
                            : LettersText::tr("%L1 × %L2 mm").arg(qRound(real.width())).arg(qRound(real.height())));
        m_warning->setText(m_trial.warning);
        m_view->update();
        catchUp();
    }

    JigsawPuzzle m_puzzle;
    LettersTrial m_trial;
    bool m_closesWhenDone = false;
    QLineEdit* m_text = new QLineEdit;
    QFontComboBox* m_font = new QFontComboBox;
    QCheckBox* m_apart = new QCheckBox(LettersText::tr("Each letter is a piece"));
    LettersView* m_view = new LettersView(m_trial);
    QLabel* m_size = quietLabel();
    QLabel* m_warning = plainLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    BackgroundJob m_trying;
};

} // namespace

std::optional<Shape> askForLetters(QWidget* parent, const JigsawPuzzle& puzzle)
{
    LettersDialog dialog(parent, puzzle);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.shape()) : std::nullopt;
}

} // namespace puzzlewright
