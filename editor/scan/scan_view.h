#pragma once

#include "core/render/tile_atlas.h"
#include "core/scan/scanned_board.h"

#include <QWidget>

#include <optional>

namespace puzzlewright {

/// A screenshot with what was read in it laid over it. It changes nothing itself.
class ScanView : public QWidget {
    Q_OBJECT

public:
    explicit ScanView(QImage picture, QWidget* parent = nullptr);

    void showBoard(const scan::ScannedBoard& scanned);
    /// Bare, until the board on it has been read.
    void showLattice(const scan::Lattice& lattice);
    /// Or else the board and a little around it.
    void showWholePicture(bool isWhole);

    [[nodiscard]] const scan::Lattice& lattice() const { return m_lattice; }
    /// Where a cell is in this widget.
    [[nodiscard]] QRectF placeOf(Point cell) const;
    [[nodiscard]] QSize sizeHint() const override { return {720, 520}; }

signals:
    /// `isAlone`: not with the cells that look like it.
    void cellChosen(Point cell, bool isAlone);
    void latticeDragged(const scan::Lattice& lattice);
    void latticeNudged(const scan::Lattice& lattice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        QPointF from;
        Qt::Edges edges;
        scan::Lattice lattice;
        bool hasMoved = false;
    };

    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] std::optional<Point> cellAt(QPointF position) const;
    /// All four within the lattice, and none away from it.
    [[nodiscard]] Qt::Edges edgesAt(QPointF position) const;
    [[nodiscard]] scan::Lattice moved(const scan::Lattice& lattice, Qt::Edges edges, QPointF offset) const;
    [[nodiscard]] bool isRead() const { return m_scanned.lattice == m_lattice; }
    void frame();
    void paintMeanings(QPainter& painter);
    void paintLattice(QPainter& painter) const;
    void paintGroup(QPainter& painter, Point cell) const;
    void announceCursor();

    QImage m_picture;
    QRectF m_framed;
    bool m_showsWhole = false;
    scan::Lattice m_lattice;
    scan::ScannedBoard m_scanned;
    std::optional<TileAtlas> m_badges;
    std::optional<Drag> m_drag;
    std::optional<Point> m_hovered;
    Point m_cursor;
    bool m_showsCursor = false; ///< Only once a key is used.
};

/// Such as "Box on target".
[[nodiscard]] QString meaningName(Cell meaning);

} // namespace puzzlewright
