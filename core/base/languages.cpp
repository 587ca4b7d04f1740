#include "core/base/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace puzzlewright {

QStringList languages()
{
    return {"en", "zh_CN", "zh_TW"};
}

QString languageFor(const QLocale& locale)
{
    for (const QString& name : locale.uiLanguages()) {
        const QLocale preferred(name);
        if (preferred.language() == QLocale::Chinese) {
            return preferred.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
        }
        if (preferred.language() == QLocale::English) {
            break;
        }
    }
    return "en";
}

std::unique_ptr<QTranslator> translatorFor(const QString& language)
{
    auto translator = std::make_unique<QTranslator>();
    std::ignore = translator->load(":/translations/puzzlewright_" + language); // An empty one gives the source texts.
    return translator;
}

void useLanguage(const QString& language)
{
    auto qtTexts = std::make_unique<QTranslator>();
    std::ignore = qtTexts->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    for (QTranslator* translator : {qtTexts.release(), translatorFor(language).release()}) {
        translator->setParent(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator);
    }
}

QString paragraphOf(const QStringList& sentences)
{
    QString paragraph;
    for (const QString& sentence : sentences) {
        if (!paragraph.isEmpty() && !QStringView(u"。！？").contains(paragraph.back())) {
            paragraph += u' ';
        }
        paragraph += sentence;
    }
    return paragraph;
}

} // namespace puzzlewright
