#include "player/app/player_window.h"
#include "player/ui/file_requests.h"
#include "player/ui/preferences.h"
#include "player/ui/speaker.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QTimer>

int main(int argc, char* argv[])
{
    using namespace puzzlewright;
    const QApplication application(argc, argv);
    Preferences::setUpApplication("Puzzlewright Player");
    QApplication::setDesktopFileName("puzzlewright-player");
    QApplication::setWindowIcon(QIcon(":/app/puzzlewright-player.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(PlayerWindow::tr("Play Sokoban, jigsaw and tile-swap puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption event("event", PlayerWindow::tr("Fill the screen, and ask each player's name."));
    const QCommandLineOption encoding("encoding", PlayerWindow::tr("The text file's encoding."), "name");
    parser.addOptions({event, encoding});
    parser.addPositionalArgument("file", PlayerWindow::tr("A pack or a level file to play."), "[file]");
    parser.process(application);

    const Speaker speaker;
    PlayerWindow window(ProgressStore::usualPath());
    if (parser.isSet(event)) {
        window.dedicateToEvent();
    }
    QObject::connect(new FileRequests(&window), &FileRequests::opened, &window,
                     [&window](const QString& path) { window.open(path); });
    window.show();
    if (const QString path = parser.positionalArguments().value(0); !path.isEmpty()) {
        QTimer::singleShot(0, &window, [&, path] { window.open(path, {.encoding = parser.value(encoding)}); });
    }
    return QApplication::exec();
}
