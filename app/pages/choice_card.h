#pragma once

#include "app/pages/menu_button.h"

/// A large button with a picture, a title and some lines: a way or a perk.
class ChoiceCard : public MenuButton
{
public:
    struct Face {
        QString overline;
        QRgb colour;
        QString title;
        QString text;
        QString promise; ///< At the foot: what more it brings.
        std::function<QImage(int width)> picture;
        double pictureWidth = 0.46; ///< As a share of the card's.
    };

    explicit ChoiceCard(const Face &face);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Face m_face;
    QImage m_picture;
};
