#include "editor/manual/manual_window.h"

#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>
#include <QTextBrowser>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr int manualPictureWidth = 680;
constexpr int manualMargin = 20;

/// Qt's Markdown has no anchors, so pages reach the browser as HTML. Links and history then work by themselves.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        const QByteArray bytes = QTextBrowser::loadResource(type, name).toByteArray();
        if (type == QTextDocument::ImageResource) {
            return fitted(QImage::fromData(bytes));
        }
        const QString text = QString::fromUtf8(bytes);
        return manualHtml(name.path().endsWith(".md") ? text : "```\n" + text + "```", name);
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override
    {
        QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);
    }

private:
    [[nodiscard]] QImage fitted(const QImage& picture) const
    {
        const int pixels = qRound(std::min(picture.width(), manualPictureWidth) * devicePixelRatio());
        QImage scaled = picture.isNull() ? picture : picture.scaledToWidth(pixels, Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatio());
        return scaled;
    }
};

} // namespace

ManualWindow::ManualWindow(QList<ManualPage> contents, QWidget* parent)
    : QDialog(parent)
    , m_contents(std::move(contents))
    , m_list(sideList(tr("Contents")))
    , m_browser(new ManualBrowser)
    , m_search(new QLineEdit)
{
    setWindowTitle(tr("Manual"));
    for (const ManualPage& page : std::as_const(m_contents)) {
        m_list->addItem(page.title);
    }
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_list->setSpacing(1);
    m_browser->setAccessibleName(windowTitle());
    m_browser->setOpenExternalLinks(true);
    m_browser->document()->setDocumentMargin(manualMargin);
    m_search->setPlaceholderText(tr("Find on this page"));
    m_search->setAccessibleName(m_search->placeholderText());
    QAction* back = makeAction(this, "chevron-left", tr("Back"), QKeySequence::keyBindings(QKeySequence::Back));
    QAction* forward =
        makeAction(this, "chevron-right", tr("Forward"), QKeySequence::keyBindings(QKeySequence::Forward));
    back->setEnabled(false);
    forward->setEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->addWidget(toolButton(back, Qt::ToolButtonTextBesideIcon), 0, 0);
    layout->addWidget(toolButton(forward, Qt::ToolButtonTextBesideIcon), 0, 1, Qt::AlignLeft);
    layout->addWidget(m_search, 0, 2, Qt::AlignRight);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->addWidget(m_browser, 1, 2);
    layout->setColumnMinimumWidth(1, 20 * fontMetrics().averageCharWidth());
    layout->setColumnMinimumWidth(2, manualPictureWidth + 3 * manualMargin);
    layout->setColumnStretch(2, 1);

    connect(back, &QAction::triggered, m_browser, &QTextBrowser::backward);
    connect(forward, &QAction::triggered, m_browser, &QTextBrowser::forward);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_browser, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    connect(m_browser, &QTextBrowser::sourceChanged, this, &ManualWindow::markPage);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_browser->setSource(m_contents.at(row).address); });
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, m_search, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    resize(QSize(1020, 680).boundedTo(screen()->availableSize()));
}

void ManualWindow::showPage(const QUrl& address)
{
    show(); // First, since an anchor's place depends on the width.
    raise();
    activateWindow();
    m_browser->setSource(address);
    m_browser->setFocus();
}

void ManualWindow::markPage(const QUrl& address)
{
    const auto page = std::ranges::find(m_contents, address.adjusted(QUrl::RemoveFragment), &ManualPage::address);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(page == m_contents.end() ? -1 : static_cast<int>(page - m_contents.begin()));
}

void ManualWindow::findNext()
{
    const QTextDocument* page = m_browser->document();
    const QTextCursor next = page->find(m_search->text(), m_browser->textCursor());
    if (const QTextCursor found = next.isNull() ? page->find(m_search->text()) : next; !found.isNull()) {
        m_browser->setTextCursor(found);
    }
}

} // namespace puzzlewright
