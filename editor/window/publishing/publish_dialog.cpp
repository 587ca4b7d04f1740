#include "editor/window/publishing/publish_dialog.h"

#include "editor/document/document.h"
#include "editor/window/publishing/format_choice.h"
#include "editor/window/publishing/options_form.h"
#include "editor/window/publishing/publish_preview.h"
#include "editor/window/publishing/target_list.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/controls.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>

#include <algorithm>

namespace puzzlewright {
namespace {

QString lastChoiceKey(Purpose purpose, const char* what)
{
    return QString("publishing/%1/%2").arg(static_cast<int>(purpose)).arg(what);
}

bool hasPurpose(const Format* format, Purpose purpose)
{
    return format && std::ranges::count(format->uses, purpose, &Format::Use::purpose) > 0;
}

} // namespace

PublishDialog::PublishDialog(Document& document, const DocumentFile& file, const QList<int>& selectedRows,
                             QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_file(file)
    , m_purposes(sideList(tr("Publish for")))
    , m_targets(new TargetList(document, file.path()))
    , m_formats(new FormatChoice)
    , m_levels(new QComboBox)
    , m_optionsArea(new QScrollArea)
    , m_preview(new PublishPreview)
    , m_path(new QLineEdit)
    , m_keeps(new QCheckBox(tr("&Keep as a target, to publish again with %1")
                                .arg(QKeySequence(Qt::CTRL | Qt::Key_E).toString(QKeySequence::NativeText))))
    , m_folder(file.origin().format ? folderOfPack(file.path()).path() : lastFolder())
{
    setWindowTitle(tr("Publish"));
    for (const int row : selectedRows) {
        m_selected << document.pack().levels[row].id;
    }
    m_keeps->setChecked(!file.isText()); // A text collection has no place for targets.
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(createColumns(), 1);
    layout->addWidget(divider());
    layout->addLayout(createFooter());
    m_publish->setDefault(true); // Only now is it in the dialog.
    resize(QSize(1100, 640).boundedTo(screen()->availableSize() - QSize(20, 40)));

    listPurposes();
    showPurpose();
    connect(m_purposes, &QListWidget::currentRowChanged, this, &PublishDialog::showPurpose);
    connect(m_formats, &FormatChoice::chosen, this, [this] { showFormat(); });
    connect(m_levels, &QComboBox::activated, this, [this] {
        if (!m_saved && !m_path->isModified()) {
            proposePath();
        }
        updatePreview();
    });
    connect(m_path, &QLineEdit::textEdited, this, &PublishDialog::updatePreview);
    connect(m_targets, &TargetList::chosen, this, &PublishDialog::showTarget);
    connect(m_targets, &TargetList::publishAllRequested, this, &PublishDialog::publishAllRequested);
    connect(m_preview, &PublishPreview::trialFailed, this, [this] { m_publish->setEnabled(false); });
    connect(&document, &Document::detailsChanged, this, [this] { m_saved.reset(); });
}

bool PublishDialog::focusNextPrevChild(bool isForwards)
{
    return focusInReadingOrder(*this, isForwards);
}

QLayout* PublishDialog::createColumns()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_purposes->setObjectName("purposes");
    auto* left = new QWidget;
    left->setFixedWidth(26 * digit);
    auto* leftColumn = new QVBoxLayout(left);
    leftColumn->setContentsMargins({});
    leftColumn->addWidget(headingLabel(tr("Publish for")));
    leftColumn->addWidget(m_purposes);
    leftColumn->addWidget(m_targets, 1);
    leftColumn->addStretch();

    m_levels->setObjectName("levels");
    m_levels->setAccessibleName(tr("Levels"));
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_optionsArea->setFrameShape(QFrame::NoFrame);
    m_optionsArea->setFocusPolicy(Qt::NoFocus);
    m_optionsArea->setWidgetResizable(true);
    auto* middle = new QWidget;
    middle->setFixedWidth(52 * digit);
    auto* middleColumn = new QVBoxLayout(middle);
    middleColumn->setContentsMargins({});
    middleColumn->setSpacing(10);
    middleColumn->addWidget(m_formats);
    middleColumn->addWidget(m_levels);
    middleColumn->addWidget(m_optionsArea, 1);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    columns->addWidget(left);
    columns->addWidget(divider(Qt::Vertical));
    columns->addWidget(middle);
    columns->addWidget(m_preview, 1);
    return columns;
}

QLayout* PublishDialog::createFooter()
{
    m_path->setObjectName("path");
    QLabel* label = plainLabel(tr("&To:"));
    label->setBuddy(m_path);
    auto* choose = new QPushButton(tr("&Choose…"));
    choose->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_publish = buttons->addButton(tr("Publish"), QDialogButtonBox::AcceptRole);
    makePrimary(m_publish);
    connect(choose, &QPushButton::clicked, this, &PublishDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::publishRequested);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* footer = new QGridLayout;
    footer->addWidget(label, 0, 0);
    footer->addWidget(m_path, 0, 1, 1, 2);
    footer->addWidget(choose, 0, 3);
    footer->addWidget(m_keeps, 1, 1);
    footer->addWidget(buttons, 1, 2, 1, 2);
    footer->setColumnStretch(1, 1);
    return footer;
}

void PublishDialog::listPurposes()
{
    const QStringList names{tr("People to play"), tr("A game engine"), tr("Other Sokoban programs"), tr("Paper"),
                            tr("A laser")}; // By Purpose.
    const int last = QSettings().value("publishing/purpose").toInt();
    for (int index = 0; index < names.size(); ++index) {
        const auto each = static_cast<Purpose>(index);
        if (!FormatChoice::serves(each, m_document.pack())) {
            continue;
        }
        auto* item = new QListWidgetItem(names[index], m_purposes);
        item->setData(Qt::UserRole, index);
        item->setSizeHint({0, 2 * fontMetrics().height()});
        if (m_purposes->count() == 1 || index == last) {
            m_purposes->setCurrentItem(item);
        }
        m_carried[each] = QSettings().value(lastChoiceKey(each, "options")).toMap();
        for (const Target& saved : m_document.pack().details.targets) {
            m_carried[each].insert(hasPurpose(formatNamed(saved.format), each) ? saved.options.toVariantMap()
                                                                               : QVariantMap());
        }
    }
    m_purposes->setFixedHeight(m_purposes->count() * (m_purposes->sizeHintForRow(0) + 2 * m_purposes->spacing()) + 8);
}

Purpose PublishDialog::purpose() const
{
    return static_cast<Purpose>(m_purposes->currentItem()->data(Qt::UserRole).toInt());
}

void PublishDialog::showPurpose()
{
    m_formats->offer(purpose(), m_document.pack(),
                     formatNamed(QSettings().value(lastChoiceKey(purpose(), "format")).toString()));
    showFormat();
}

void PublishDialog::showTarget(int index)
{
    const Target saved = m_document.pack().details.targets.at(index);
    const Format* format = formatNamed(saved.format);
    const auto isItsLevel = [&saved](const Level& level) {
        return saved.levels.isEmpty() || saved.levels.contains(level.id);
    };
    for (int row = 0; format && row < m_purposes->count(); ++row) {
        const auto each = static_cast<Purpose>(m_purposes->item(row)->data(Qt::UserRole).toInt());
        const auto use = std::ranges::find(format->uses, each, &Format::Use::purpose);
        if (use != format->uses.end() && std::ranges::any_of(m_document.pack().levels, [&](const Level& level) {
                return suits(*format, *use, level) && isItsLevel(level);
            })) {
            const QSignalBlocker quiet(m_purposes);
            m_purposes->setCurrentRow(row);
            m_formats->offer(each, m_document.pack(), format);
            showFormat(saved);
            return;
        }
    }
    const Result<Publication> publication = Publication::of(saved, m_document.pack(), m_file.path());
    m_preview->showProblem(publication ? tr("The pack has no level that it can hold.") : publication.error().message);
    m_publish->setEnabled(false);
}

/// Those that this build cannot take are passed over.
OptionValues PublishDialog::lastOptions(const Format& format) const
{
    const QJsonObject last = m_saved ? m_saved->options : QJsonObject::fromVariantMap(m_carried[purpose()]);
    OptionValues values;
    for (const Option* option : format.options) {
        values.set(*option, last[option->name]);
    }
    return values;
}

void PublishDialog::showFormat(const std::optional<Target>& saved)
{
    const Format& format = m_formats->format();
    m_saved = saved;
    if (!saved) {
        m_targets->clearChoice();
    }
    listLevels(saved ? saved->levels : QList<QUuid>());

    Pack suited = m_document.pack();
    suited.levels.removeIf([&](const Level& level) { return !suits(format, m_formats->use(), level); });
    m_options = new OptionsForm(format.options, suited, lastOptions(format));
    m_optionsArea->setWidget(m_options);
    connect(m_options, &OptionsForm::changed, this, [this] {
        m_carried[purpose()].insert(m_options->values().toJson().toVariantMap());
        updatePreview();
    });

    if (saved) {
        m_path->setText(QDir::toNativeSeparators(placeOf(*saved, m_file.path())));
    } else {
        proposePath();
    }
    updatePreview();
}

void PublishDialog::listLevels(const QList<QUuid>& saved)
{
    constexpr int mostListed = 2000;
    const Format& format = m_formats->format();
    const auto add = [this](const QString& text, const QList<QUuid>& ids) {
        m_levels->addItem(text, QVariant::fromValue(ids));
    };
    m_levels->clear();
    if (format.holds & Format::ManyLevels) {
        add(tr("The whole pack"), {});
        add(tr("Only the %n selected level(s)", nullptr, static_cast<int>(m_selected.size())), m_selected);
        if (!saved.isEmpty()) {
            add(tr("The target's %n level(s)", nullptr, static_cast<int>(saved.size())), saved);
            m_levels->setCurrentIndex(2);
        }
        return;
    }
    const QUuid wanted = saved.value(0, m_document.currentLevel()->id);
    const QList<Level>& levels = m_document.pack().levels;
    for (int row = 0; row < levels.size(); ++row) {
        if (const Level& level = levels[row];
            suits(format, m_formats->use(), level) && (m_levels->count() < mostListed || level.id == wanted)) {
            add(QString::number(row + 1) + "  " + level.title.simplified(), {level.id});
            m_levels->setCurrentIndex(level.id == wanted ? m_levels->count() - 1 : m_levels->currentIndex());
        }
    }
}

void PublishDialog::proposePath()
{
    const Format& format = m_formats->format();
    if (m_path->isModified()) { // The folder that the designer chose stays.
        m_folder = QFileInfo(placeOf(target(), m_file.path())).path();
    }
    const auto ids = m_levels->currentData().value<QList<QUuid>>();
    const QString title = ids.size() == 1 ? m_document.pack().levels[m_document.rowOf(ids.first())].title : QString();
    const QString name = QDir(m_folder).filePath(fitForFileName(title.isEmpty() ? m_file.baseName() : title));
    const QString suffix = format.writeFolder ? u'-' + format.name : u'.' + format.extensions.first();
    const auto isTaken = [&](const QString& path) {
        return wouldReplace(path, m_file.path()) ||
               std::ranges::any_of(m_document.pack().details.targets, [&](const Target& other) {
                   return (other.format != format.name || other.levels != ids) && placeOf(other, m_file.path()) == path;
               });
    };
    QString path = name + suffix;
    for (int number = 2; isTaken(path) && number < 100; ++number) {
        path = name + u'-' + QString::number(number) + suffix;
    }
    m_path->setText(QDir::toNativeSeparators(path));
}

void PublishDialog::browse()
{
    const Format& format = m_formats->format();
    const QString path = QFileDialog::getSaveFileName(
        this, format.writeFolder ? tr("Publish to a New Folder") : tr("Publish To"), placeOf(target(), m_file.path()),
        format.writeFolder ? QString() : format.nameFilter(), nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty()) {
        m_path->setText(QDir::toNativeSeparators(path));
        m_path->setModified(true);
        updatePreview();
    }
}

Target PublishDialog::target() const
{
    const Format& format = m_formats->format();
    QString path = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (!path.isEmpty()) {
        path = QDir::cleanPath(
            QDir(m_folder).absoluteFilePath(path.startsWith(u"~/") ? QDir::homePath() + path.mid(1) : path));
        const bool lacksSuffix = !format.writeFolder && (QFileInfo(path).suffix().isEmpty() || !formatForPath(path));
        path += lacksSuffix ? u'.' + format.extensions.first() : QString();
        path = m_file.origin().format ? targetPathFor(path, m_file.path()) : path;
    }
    const Target saved = m_saved.value_or(Target());
    return {
        saved.id, saved.name, format.name, m_options->values().toJson(), m_levels->currentData().value<QList<QUuid>>(),
        path};
}

bool PublishDialog::isToBeKept() const
{
    return m_keeps->isChecked();
}

void PublishDialog::updatePreview()
{
    const Result<Publication> publication = Publication::of(target(), m_document.pack(), m_file.path());
    const QString problem = publication ? m_options->problem() : publication.error().message;
    m_publish->setEnabled(problem.isEmpty());
    if (problem.isEmpty()) {
        m_preview->showPublication(*publication);
    } else {
        m_preview->showProblem(problem);
    }
}

void PublishDialog::rememberChoices() const
{
    QSettings settings;
    QVariantMap options = settings.value(lastChoiceKey(purpose(), "options")).toMap();
    for (const Option* option : m_formats->format().options) {
        if (option->suitsOtherPacks && m_options->values().isChosen(*option)) {
            options[option->name] = m_options->values().valueOf(*option).toVariant();
        }
    }
    settings.setValue("publishing/purpose", static_cast<int>(purpose()));
    settings.setValue(lastChoiceKey(purpose(), "format"), m_formats->format().name);
    settings.setValue(lastChoiceKey(purpose(), "options"), options);
}

} // namespace puzzlewright
