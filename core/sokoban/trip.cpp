#include "core/sokoban/trip.h"

#include "core/sokoban/mechanics.h"

namespace puzzlewright {

Feature Trip::featureAt(Point cell) const
{
    return m_motion.fillsHole && m_motion.box && m_motion.box->to == cell ? Feature() : m_before.featureAt(cell);
}

bool Trip::isAdmittedTo(Point cell) const
{
    if (!isGround(m_before.board().at(cell))) {
        return false;
    }
    if (m_before.board().isClassic()) {
        return true;
    }
    const Feature feature = featureAt(cell);
    const auto admits = feature ? typeOf(feature.kind).admits : nullptr;
    return !admits || admits(*this, cell);
}

bool Trip::isEmpty(Point cell) const
{
    // While a box travels, the player stands where it stood, so the same cells are taken.
    if (const std::optional<Travel>& pushed = m_motion.box; pushed && (cell == pushed->from || cell == pushed->to)) {
        return cell == pushed->from || m_motion.fillsHole;
    }
    return !m_before.boxAt(cell);
}

void Trip::goOn()
{
    m_travel.via = m_travel.to = m_travel.to + direction();
    m_hasEntered = true;
}

Travel Trip::run(Point from)
{
    m_travel = {from, from, from};
    goOn();
    while (m_hasEntered && !m_before.board().isClassic()) {
        m_hasEntered = false;
        if (const Feature feature = featureAt(cell()); feature && typeOf(feature.kind).receive) {
            typeOf(feature.kind).receive(*this);
        }
    }
    return m_travel;
}

} // namespace puzzlewright
