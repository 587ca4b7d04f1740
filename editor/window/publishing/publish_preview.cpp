#include "editor/window/publishing/publish_preview.h"

#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDirIterator>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTemporaryDir>

namespace puzzlewright {

/// The look and what is left out come first, and then the outcome of the trial.
struct PublishPreview::Part {
    QImage picture;
    std::optional<QStringList> leftOut;
    int levels = 0;
    std::optional<qint64> bytes;
    QString text;
    QString problem;

    static Part lookAt(const Publication& publication, const WriteOptions& options, QSize bounds)
    {
        const Format& format = publication.format();
        WriteJob job = jobFor(format, publication.pack(), options);
        job.path = publication.path();
        const bool hasPicture = format.preview && !job.pack.levels.isEmpty();
        return {.picture = hasPicture ? format.preview(job, bounds).value_or(QImage()) : QImage(),
                .leftOut = losses(format, publication.pack(), options),
                .levels = static_cast<int>(job.pack.levels.size())};
    }

    static Part trialOf(const Publication& publication, const WriteOptions& options, int levels)
    {
        constexpr int bytesShown = 6000;
        const Format& format = publication.format();
        const QTemporaryDir folder;
        if (!folder.isValid()) {
            return {};
        }
        QFile file(folder.filePath(QFileInfo(publication.path()).fileName()));
        if (Result<void> written = writePack(format, publication.pack(), file.fileName(), options); !written) {
            written.error().file.clear();
            return {.problem = written.error().text()};
        }
        qint64 bytes = 0;
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            bytes += each.nextFileInfo().size();
        }
        const bool isText = format.holds & Format::Text && file.open(QIODevice::ReadOnly);
        return {
            .levels = levels, .bytes = bytes, .text = isText ? QString::fromUtf8(file.read(bytesShown)) : QString()};
    }
};

PublishPreview::PublishPreview()
    : m_pages(new QStackedWidget)
    , m_picture(new QLabel)
    , m_text(new QPlainTextEdit)
    , m_message(plainLabel())
    , m_size(headingLabel())
    , m_leftOut(plainLabel())
{
    m_picture->setObjectName("preview");
    m_picture->setAccessibleName(tr("Preview"));
    m_picture->setAlignment(Qt::AlignCenter);
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setFocusPolicy(Qt::ClickFocus);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_message->setObjectName("problem");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_message->setMargin(24);
    m_size->setObjectName("size");
    m_leftOut->setObjectName("leftOut");
    m_leftOut->setAlignment(Qt::AlignTop);
    m_leftOut->setWordWrap(true);
    m_leftOut->setMinimumHeight(3 * fontMetrics().lineSpacing());
    for (QWidget* page : std::initializer_list<QWidget*>{m_picture, m_text, m_message}) {
        m_pages->addWidget(page);
    }
    m_pages->setBackgroundRole(canvasRole);
    m_pages->setAutoFillBackground(true);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setMinimumSize(320, 200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_size);
    layout->addWidget(m_leftOut);
    layout->addWidget(quietLabel(
        tr("Never published: design notes, rules, snapshots, drafts, and whatever a crop or an outline hides.")));

    m_rest.setSingleShot(true);
    m_rest.setInterval(120);
    m_rest.callOnTimeout(this, &PublishPreview::start);
}

void PublishPreview::showPublication(const Publication& publication)
{
    if (!m_publication ||
        &m_publication->format() != &publication.format()) { // Otherwise the old look stays meanwhile.
        showProblem({});
    }
    m_publication = publication;
    m_size->setText(tr("Measuring…"));
    m_job.cancel();
    m_rest.start();
}

void PublishPreview::showProblem(const QString& problem)
{
    m_rest.stop();
    m_job.cancel();
    m_message->setText(problem);
    m_pages->setCurrentWidget(m_message);
    m_size->clear();
    m_leftOut->clear();
}

void PublishPreview::start()
{
    const QSize bounds = (m_pages->size() - QSize(24, 24)) * devicePixelRatio();
    m_job.stream<Part>(
        [publication = *m_publication, bounds](const std::stop_token& stop, const auto& report) {
            const WriteOptions options{publication.options(), {stop}};
            const Part look = Part::lookAt(publication, options, bounds);
            report(look);
            report(Part::trialOf(publication, options, look.levels));
        },
        [this](const Part& part) { showPart(part); }, [] {});
}

void PublishPreview::showPart(const Part& part)
{
    if (!part.problem.isEmpty()) {
        showProblem(part.problem);
        emit trialFailed();
        return;
    }
    if (!part.picture.isNull()) {
        QPixmap picture = QPixmap::fromImage(part.picture);
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(picture);
        m_pages->setCurrentWidget(m_picture);
    } else if (!part.text.isEmpty()) {
        m_text->setPlainText(part.text);
        m_pages->setCurrentWidget(m_text);
    }
    if (part.leftOut) {
        m_leftOut->setText(part.leftOut->join(u'\n'));
    }
    if (part.bytes) {
        m_size->setText(tr("%n level(s), %1", nullptr, part.levels)
                            .arg(locale().formattedDataSize(*part.bytes, 1, QLocale::DataSizeSIFormat)));
    }
}

} // namespace puzzlewright
