#include "editor/panels/field_undo.h"

#include <QKeyEvent>
#include <QWidget>

namespace editor {
namespace {

class UndoFilter : public QObject
{
public:
    UndoFilter(QWidget *field, Document &document) : QObject(field), m_document(document) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::FocusOut)
            m_document.endRevision();
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }

private:
    Document &m_document;
};

} // namespace

void shareUndo(QWidget *field, Document &document)
{
    field->installEventFilter(new UndoFilter(field, document));
}

} // namespace editor
