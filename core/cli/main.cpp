#include "core/base/languages.h"
#include "core/cli/program.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>

using namespace puzzlewright;

int main(int argc, char** argv)
{
    // Drawing text needs a GUI application, but no display. Qt must not take arguments such as -style for its own.
    qputenv("QT_QPA_PLATFORM", "minimal:enable_fonts");
    if (qEnvironmentVariableIsEmpty("LC_ALL") && qEnvironmentVariableIsEmpty("LANG")) {
        qputenv("LC_CTYPE", "C.UTF-8");
    }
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
