#include <QByteArray>
#include <QtGlobal>

#if defined(Q_OS_WIN) && !defined(__clang__)
// GCC for Windows frees a thread's thread_local storage before it runs the destructors of what lay there. Qt keeps the
// stack for compiled regular expressions so, and then crashes as a thread ends. Interpreted ones need no such stack.
// The linker is told this name, so that every program has it.
extern "C" const bool puzzlewrightInterpretsRegexes = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
