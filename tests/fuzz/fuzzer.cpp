#include "tests/fuzz/readers.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

/// The program `fuzz_NAME` tries the reader NAME.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QString reader = QFileInfo(QCoreApplication::applicationFilePath()).baseName().section('_', 1);
    const QString fault =
        puzzlewright::test::faultInReading(reader, {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    if (!fault.isEmpty()) {
        qFatal("%s", qPrintable(fault));
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
