#pragma once

#include "core/formats/formats.h"
#include "core/solver/solver.h"

#include <QCoreApplication>
#include <QSize>

#include <CLI/CLI.hpp>

#include <functional>
#include <string>

/// What the commands share. Each command is one file, with one function that declares it.
namespace puzzlewright::cli {

enum class Status { Done = 0, FoundProblems = 1, Refused = 2 };

/// Runs once the arguments are parsed. An error ends the program with `Status::Refused`.
using Action = std::function<Result<Status>()>;

[[nodiscard]] Action declareCheck(CLI::App& command);
[[nodiscard]] Action declareConvert(CLI::App& command);
[[nodiscard]] Action declareCut(CLI::App& command);
[[nodiscard]] Action declareDifficulty(CLI::App& command);
[[nodiscard]] Action declareGenerate(CLI::App& command);
[[nodiscard]] Action declareHost(CLI::App& command);
[[nodiscard]] Action declareInfo(CLI::App& command);
[[nodiscard]] Action declareOptimise(CLI::App& command);
[[nodiscard]] Action declarePlaytests(CLI::App& command);
[[nodiscard]] Action declarePublish(CLI::App& command);
[[nodiscard]] Action declareRanking(CLI::App& command);
[[nodiscard]] Action declareRender(CLI::App& command);
[[nodiscard]] Action declareScan(CLI::App& command);
[[nodiscard]] Action declareSolve(CLI::App& command);

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// A result, on standard output, at once.
void print(const QString& line);
void printJson(const QJsonObject& object);
/// A warning or progress, on standard error.
void printNote(const QString& line);

/// Accepts a time limit: a number of seconds above zero.
[[nodiscard]] CLI::Validator secondsAboveZero();
/// Accepts `WxH`, and stores it.
CLI::Option* addSizeOption(CLI::App& command, const std::string& name, QSize& size, const std::string& help);

/// "solvable", "unsolvable", "unknown" or "invalid".
[[nodiscard]] QString verdictName(solver::Verdict verdict);
/// Such as `3 (Harbour)`, safe to print on a terminal.
[[nodiscard]] QString levelLabel(const Pack& pack, int row);

} // namespace puzzlewright::cli
