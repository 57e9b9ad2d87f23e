#include "app/window/logo.h"

#include "core/art/sprites.h"

#include <QPainter>

QImage paintLogo(QSize size)
{
    // clang-format off
    static constexpr std::array<std::string_view, 7> rows{
        "#####. #####. ## .#### ##..## #####. .####. ######",
        "##..## ##..## ## ##... ##.##. ##..## ##..## ..##..",
        "##..## ##..## ## ##... ####.. ##..## ##..## ..##..",
        "#####. #####. ## ##... ###... #####. ###### ..##..",
        "##..## ####.. ## ##... ####.. ##..## ##..## ..##..",
        "##..## ##.##. ## ##... ##.##. ##..## ##..## ..##..",
        "#####. ##..## ## .#### ##..## #####. ##..## ..##..",
    };
    // clang-format on
    static constexpr std::array rainbow{Brick::Red,  Brick::Orange, Brick::Yellow, Brick::Green,
                                        Brick::Cyan, Brick::Blue,   Brick::Purple};
    return paintedImage(size, [](QPainter &painter, const QRectF &box) {
        const QSizeF block(box.width() / (double(rows[0].size()) + 0.4), box.height() / (rows.size() + 1.4));
        for (int y = 0; y < int(rows.size()); ++y) {
            const QColor colour = kindOf(rainbow[y]).colour;
            for (int x = 0; x < int(rows[y].size()); ++x) {
                if (rows[y][x] != '#')
                    continue;
                const QRect cell(QPointF(x * block.width(), y * block.height()).toPoint(),
                                 QPointF((x + 1) * block.width() - 1, (y + 1) * block.height() - 1).toPoint());
                const int joint = std::max(1, cell.height() / 8);
                const QRect face = cell.adjusted(0, 0, (x + y) % 2 * -joint, -joint);
                painter.fillRect(cell.translated(2 * joint, 3 * joint), mix(colour, ink::night, 0.8F));
                painter.fillRect(cell, mix(colour, ink::night, 0.4F));
                painter.fillRect(face, colour);
                painter.fillRect(face.left(), face.top(), face.width(), joint, mix(colour, Qt::white, 0.45F));
            }
        }
    });
}
