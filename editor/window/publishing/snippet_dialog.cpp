#include "editor/window/publishing/snippet_dialog.h"

#include "core/formats/web/web_page.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace puzzlewright {
namespace {

struct SnippetDialog {
    Q_DECLARE_TR_FUNCTIONS(SnippetDialog)
};

} // namespace

void showEmbeddingSnippet(QWidget* parent, const QString& path, const QString& title)
{
    const QString fileName = QFileInfo(path).fileName();
    const QString snippet = embeddingSnippet(fileName, title.isEmpty() ? QFileInfo(path).completeBaseName() : title);
    QDialog dialog(parent);
    dialog.setWindowTitle(SnippetDialog::tr("Embed in Your Site"));
    auto* text = new QPlainTextEdit(snippet);
    text->setAccessibleName(dialog.windowTitle());
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    makePrimary(buttons->addButton(SnippetDialog::tr("Copy"), QDialogButtonBox::AcceptRole));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(
        quietLabel(SnippetDialog::tr("Upload “%1” beside your own page, and paste this where the level should appear. "
                                     "At each win, your page gets the event “puzzlewright:win”.")
                       .arg(fileName)));
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.resize(760, 340);
    if (dialog.exec() == QDialog::Accepted) {
        QGuiApplication::clipboard()->setText(snippet);
    }
}

} // namespace puzzlewright
