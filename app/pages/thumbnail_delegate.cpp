#include "app/pages/thumbnail_delegate.h"

#include "app/field/field_art.h"

#include <QListView>
#include <QPainter>

namespace {

int margin(const QStyleOptionViewItem &option)
{
    return QFontInfo(option.font).pixelSize() / 3;
}

} // namespace

ThumbnailDelegate::ThumbnailDelegate(QListView *view) : QStyledItemDelegate(view), m_view(*view) {}

QSize ThumbnailDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    const int em = QFontInfo(option.font).pixelSize();
    return m_view.viewMode() == QListView::IconMode ? m_view.gridSize()
                                                    : m_view.iconSize() + QSize(em, 2 * margin(option));
}

void ThumbnailDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const double em = QFontInfo(option.font).pixelSize();
    const bool grid = m_view.viewMode() == QListView::IconMode;
    const bool chosen = option.state.testFlag(QStyle::State_Selected);
    const bool lit = chosen && m_view.hasFocus();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(lit ? QColor(ink::accent) : withAlpha(ink::dimText, chosen ? 70 : 0));
    painter->drawRoundedRect(option.rect, em / 2.5, em / 2.5);

    const QRect picture(option.rect.topLeft() + QPoint(1, 1) * margin(option), m_view.iconSize());
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
    QStringList lines = index.data().toString().split('\n', Qt::SkipEmptyParts);
    QRectF line = grid ? QRectF(picture.left(), picture.bottom(), picture.width(), 1.7 * em)
                       : QRectF(picture.right() + em / 2, picture.center().y() - 0.6 * em * double(lines.size()),
                                option.rect.right() - picture.right() - em, 1.2 * em);
    for (int i = 0; i < lines.size(); ++i, line.translate(0, line.height())) {
        painter->setFont(fieldFont(em * (i == 0 && !grid ? 0.95 : 0.8), i == 0));
        painter->setPen(QColor(lit ? ink::night : i == 0 ? ink::text : ink::dimText));
        painter->drawText(line, Qt::AlignVCenter | Qt::TextDontClip,
                          painter->fontMetrics().elidedText(lines[i], Qt::ElideRight, int(line.width())));
    }
    painter->restore();
}
