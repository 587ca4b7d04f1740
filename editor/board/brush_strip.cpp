#include "editor/board/brush_strip.h"

#include "editor/board/brushes.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace puzzlewright {

BrushStrip::BrushStrip(Brushes& brushes, QWidget& canvas, QWidget* parent)
    : QWidget(parent)
    , m_brushes(brushes)
    , m_title(headingLabel())
    , m_variants(new QButtonGroup(this))
    , m_marker(new QLineEdit)
    , m_rule(quietLabel())
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 6, 2);
    layout->setSpacing(2);
    layout->addWidget(m_title);
    layout->addSpacing(8);
    for (int index = 0; index < std::ssize(allColours); ++index) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize({22, 22});
        m_variants->addButton(button, index);
        layout->addWidget(button);
    }
    m_marker->setObjectName("markerName");
    m_marker->setAccessibleName(tr("The marker's name"));
    m_marker->setPlaceholderText(m_marker->accessibleName());
    m_marker->setMaximumWidth(24 * fontMetrics().averageCharWidth());
    m_rule->setObjectName("brushRule");
    m_rule->setWordWrap(false);
    m_rule->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_marker);
    layout->addSpacing(8);
    layout->addWidget(m_rule, 1);
    // One height for all brushes, so that the board stays still between them.
    setFixedHeight(std::max(m_variants->button(0)->sizeHint().height(), m_marker->sizeHint().height()) + 4);

    connect(m_variants, &QButtonGroup::idClicked, this,
            [this](int index) { m_brushes.take(m_brushes.variants().at(index).settings); });
    connect(m_marker, &QLineEdit::textEdited, &brushes, &Brushes::setMarker);
    connect(m_marker, &QLineEdit::returnPressed, &canvas, qOverload<>(&QWidget::setFocus));
    connect(&brushes, &Brushes::changed, this, &BrushStrip::refresh);
    refresh();
}

void BrushStrip::refresh()
{
    const QList<Brushes::Variant> variants = m_brushes.variants();
    for (int index = 0; index < m_variants->buttons().size(); ++index) {
        QAbstractButton* button = m_variants->button(index);
        button->setVisible(index < variants.size());
        if (index < variants.size()) {
            button->setIcon(m_brushes.iconOf(variants[index].settings));
            button->setText(variants[index].name);
            button->setToolTip(variants[index].name);
            button->setChecked(variants[index].isInHand);
        }
    }
    const PaintSettings inHand = m_brushes.inHand();
    m_marker->setVisible(inHand.brush == Brush::Marker);
    if (!m_marker->hasFocus()) {
        m_marker->setText(QString::fromStdString(inHand.marker));
    }
    m_title->setText(m_brushes.name());
    m_rule->setText(m_brushes.rule());
    setHidden(m_brushes.rule().isEmpty());
}

} // namespace puzzlewright
