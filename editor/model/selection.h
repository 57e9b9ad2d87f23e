#pragma once

#include "editor/model/area_edits.h"
#include "editor/model/document.h"

#include <QRect>

namespace editor {

/// The selected rectangle of cells. What was pasted or moved floats until the selection or the level changes in some
/// other way, so moving it on uncovers what lay beneath.
class Selection : public QObject
{
    Q_OBJECT

public:
    explicit Selection(Document &document);

    /// Empty if nothing is selected.
    QRect area() const { return m_area; }
    QRect areaOrAll() const;
    void select(const QRect &area);

    /// As much of `offset` as keeps the selection on the grid.
    QPoint allowedOffset(QPoint offset) const;
    Level movedBy(QPoint offset) const;
    void move(QPoint offset);
    /// Moves the selection, or else shifts the whole level.
    void shift(const QString &step, QPoint offset);
    void flip(Qt::Orientation direction);
    /// As near to `corner` as the piece fits. The grid grows if it must.
    void paste(const Piece &piece, QPoint corner);

Q_SIGNALS:
    void changed();

private:
    struct Floating {
        Level beneath;
        Piece piece;
        QPoint corner;
    };

    Floating lifted(QPoint offset = {}) const;
    void place(const QString &step, const Floating &floating);

    Document &m_document;
    QRect m_area;
    std::optional<Floating> m_floating;
};

} // namespace editor
