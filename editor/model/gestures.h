#pragma once

#include "editor/model/selection.h"
#include "editor/model/tools.h"

namespace editor {

/// What a press, a drag and a release do with the cells. Until it is finished it has changed nothing.
class Gesture
{
public:
    Gesture(Stroke begun, Document &document, Selection &selection)
        : stroke(std::move(begun)), m_document(document), m_selection(selection)
    {
    }
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    /// The one that the stroke's tool and its first cell call for.
    static std::unique_ptr<Gesture> begin(const Stroke &stroke, Document &document, Selection &selection);

    /// The cells and the selection, as they would be if it were finished now.
    virtual Level surface() const { return m_document.surface(); }
    virtual QRect selectedArea() const { return m_selection.area(); }
    /// The cells between its two ends; empty if its ends mean no area.
    virtual QRect span() const;
    virtual void finish() = 0;

    Stroke stroke;

protected:
    Document &m_document;
    Selection &m_selection;
};

} // namespace editor
