#include "editor/widgets/file_drops.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

namespace {

class DropFilter : public QObject
{
public:
    DropFilter(QWidget &window, std::function<void(const QString &)> open,
               std::function<void(const QImage &)> takePicture)
        : QObject(&window), m_window(window), m_open(std::move(open)), m_takePicture(std::move(takePicture))
    {
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        const QString path = drop->mimeData()->urls().value(0).toLocalFile();
        if (path.isEmpty() && !drop->mimeData()->hasImage())
            return false;
        drop->setDropAction(Qt::CopyAction); // After a move, the program that it came from may delete it.
        drop->accept();
        if (event->type() == QEvent::Drop) {
            // Later, so that a message does not hold up the program that the file came from.
            QTimer::singleShot(
                0, this,
                [this, path, picture = path.isEmpty() ? drop->mimeData()->imageData().value<QImage>() : QImage()] {
                    m_window.activateWindow();
                    if (!path.isEmpty())
                        m_open(path);
                    else if (!picture.isNull())
                        m_takePicture(picture);
                });
        }
        return true;
    }

private:
    QWidget &m_window;
    std::function<void(const QString &)> m_open;
    std::function<void(const QImage &)> m_takePicture;
};

} // namespace

void acceptFileDrops(QWidget &window, const std::function<void(const QString &)> &open,
                     const std::function<void(const QImage &)> &takePicture)
{
    window.setAcceptDrops(true);
    window.installEventFilter(new DropFilter(window, open, takePicture));
}
