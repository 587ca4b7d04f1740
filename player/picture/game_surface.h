#pragma once

#include "core/play/recorder.h"
#include "player/picture/piece_set.h"

#include <QWidget>

#include <optional>

namespace puzzlewright {

class ZoomCanvas;
class ZoomPan;

/// One deal of a picture puzzle: its board, and the picture to work from. Its tools are its actions().
class GameSurface : public QWidget {
    Q_OBJECT

public:
    /// How to play, in one line.
    [[nodiscard]] virtual QString instructions() const = 0;
    virtual void showHint() = 0;
    /// Turns the allowed aids on, and removes the others.
    void limitAidsTo(const Aids& allowed);
    /// Removes the reference picture and the ghost.
    void withholdPicture();
    /// After a move was taken back.
    virtual void refresh();
    /// What lies around the picture.
    [[nodiscard]] virtual QColor groundColour() const;
    [[nodiscard]] ZoomPan& view();
    /// Where the finished picture lies on this widget.
    [[nodiscard]] QRectF pictureRect() const;

signals:
    void moved();

protected:
    GameSurface(PieceSet pieces, Recorder& recorder);

    /// False if the rules refuse it.
    bool send(const MoveCode& move) { return m_recorder.record(Event::Type::Move, move); }

    [[nodiscard]] const PieceSet& pieces() const { return m_pieces; }
    /// In the canvas's world.
    [[nodiscard]] virtual QRectF pictureInWorld() const { return {QPointF(), m_pieces.cut.size()}; }
    /// Puts the canvas beside the reference picture, with `tray` under that, and adds their actions.
    void layOut(ZoomCanvas* canvas, QWidget* tray = nullptr);
    QAction* addToggle(const QString& iconName, const QString& text, Qt::Key key, std::optional<Aid> aid = {});

private:
    PieceSet m_pieces;
    Recorder& m_recorder;
    ZoomCanvas* m_canvas = nullptr;
    QAction* m_showReference = nullptr;
    QList<std::pair<Aid, QAction*>> m_aids;
};

/// The side to which an arrow key points.
[[nodiscard]] std::optional<Side> sideOfKey(int key);
/// Space, Return or Enter.
[[nodiscard]] bool isConfirmKey(int key);

} // namespace puzzlewright
