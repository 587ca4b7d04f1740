#include "editor/window/main_window.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/file_requests.h"
#include "player/ui/speaker.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QTimer>

int main(int argc, char* argv[])
{
    using namespace puzzlewright;
    const QApplication application(argc, argv);
    Preferences::setUpApplication("Puzzlewright");
    QApplication::setDesktopFileName("puzzlewright");
    QApplication::setWindowIcon(QIcon(":/app/puzzlewright.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Design Sokoban, jigsaw and tile-swap puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", MainWindow::tr("A pack or collection to open, or photos to make puzzles of."),
                                 "[files...]");
    parser.process(application);

    const Speaker speaker;
    MainWindow window;
    QObject::connect(new FileRequests(&window), &FileRequests::opened, &window,
                     [&window](const QString& path) { window.file().receive({path}); });
    window.show();
    QTimer::singleShot(0, &window, [&] { window.file().receive(parser.positionalArguments()); });
    return QApplication::exec();
}
