#include "core/base/languages.h"
#include "core/cli/program.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QScopeGuard>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

extern "C" {
int _dowildcard = -1; // Windows' shells leave *.sok for the program's runtime to expand.
}
#endif

using namespace puzzlewright;

int main(int argc, char** argv)
{
    // Drawing text needs a GUI application, but no display. Qt must not take arguments such as -style for its own.
    qputenv("QT_QPA_PLATFORM", "minimal:enable_fonts");
    if (qEnvironmentVariableIsEmpty("LC_ALL") && qEnvironmentVariableIsEmpty("LANG")) {
        qputenv("LC_CTYPE", "C.UTF-8");
    }
#ifdef Q_OS_WIN
    // The manifest has made UTF-8 our code page, but the console has one of its own, which outlives us.
    const auto restore = qScopeGuard([before = GetConsoleOutputCP()] { SetConsoleOutputCP(before); });
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
#endif
    QStringList arguments;
    std::transform(argv, argv + argc, std::back_inserter(arguments),
                   [](const char* argument) { return QString::fromLocal8Bit(argument); });
    int ownCount = 1;
    QLoggingCategory::setFilterRules("default.warning=false"); // Qt misses a desktop session, which we do not need.
    const QGuiApplication application(ownCount, argv);
    useLanguage("en"); // Scripts read what the command line says.
    QLoggingCategory::setFilterRules({});
    return cli::exitStatusOfRunning(arguments);
}
