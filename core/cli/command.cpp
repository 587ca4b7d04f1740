#include "core/cli/command.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>

namespace puzzlewright::cli {
namespace {

void put(const QByteArray& line, std::FILE* stream)
{
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

/// A title must not be able to send commands to the terminal.
QByteArray harmless(QString line)
{
    std::ranges::replace_if(line, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return line.toLocal8Bit();
}

} // namespace

void print(const QString& line)
{
    put(harmless(line), stdout);
}

void printJson(const QJsonObject& object)
{
    put(QJsonDocument(object).toJson(QJsonDocument::Compact), stdout);
}

void printNote(const QString& line)
{
    put(harmless(line), stderr);
}

CLI::Validator secondsAboveZero()
{
    constexpr double longest = 1e9; // Clocks that count nanoseconds overflow not far beyond.
    const auto complaint = [](const std::string& text) {
        const double seconds = QString::fromStdString(text).toDouble();
        return seconds > 0 && seconds <= longest ? std::string() : "give a number of seconds above zero, such as 0.5";
    };
    return {complaint, "SECONDS"};
}

CLI::Option* addSizeOption(CLI::App& command, const std::string& name, QSize& size, const std::string& help)
{
    const auto store = [&size, name](const std::string& text) {
        static const QRegularExpression pattern(R"(^\s*(\d{1,8})\s*[xX×]\s*(\d{1,8})\s*$)");
        const QRegularExpressionMatch match = pattern.match(QString::fromStdString(text));
        size = {match.captured(1).toInt(), match.captured(2).toInt()};
        if (size.isEmpty()) {
            throw CLI::ValidationError(name, "give two whole numbers above zero, such as 6x4");
        }
    };
    return command.add_option_function<std::string>(name, store, help)->type_name("WxH");
}

QString verdictName(solver::Verdict verdict)
{
    constexpr std::array names{"solvable", "unsolvable", "unknown", "invalid"};
    return names[static_cast<std::size_t>(verdict)];
}

QString levelLabel(const Pack& pack, int row)
{
    const QString& title = pack.levels[row].title;
    return title.isEmpty() ? QString::number(row + 1) : QString("%1 (%2)").arg(row + 1).arg(title);
}

} // namespace puzzlewright::cli
