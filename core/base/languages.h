#pragma once

#include <QLocale>
#include <QStringList>

#include <memory>

class QTranslator;

namespace puzzlewright {

/// The languages of the interface: "en", "zh_CN" and "zh_TW".
[[nodiscard]] QStringList languages();

/// The first of the locale's preferred languages that we have, else English.
[[nodiscard]] QString languageFor(const QLocale& locale);

/// Our texts in one of `languages()`. English has only the forms for one and for several.
[[nodiscard]] std::unique_ptr<QTranslator> translatorFor(const QString& language);

/// Makes `tr` and Qt's own dialogs speak the language. Call it once, before any text is made.
void useLanguage(const QString& language);

/// The sentences one after another. Chinese has no space between them.
[[nodiscard]] QString paragraphOf(const QStringList& sentences);

} // namespace puzzlewright
