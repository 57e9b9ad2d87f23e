#include "app/field/hud.h"

namespace {

constexpr double frame = Frontage::frame;

/// All lengths are in field units, and places are the left end of a thing's middle line.
class HudPainter
{
public:
    HudPainter(FieldArt &art, Stamps &stamps) : m_art(art), m_stamps(stamps) {}

    /// Gives its height.
    double panel(const Gauge &gauge, Vec corner, double width)
    {
        constexpr double padding = 8;
        const std::size_t under = m_stamps.size();
        const double inner = width - 2 * padding;
        double y = corner.y + (gauge.effect == Drop::None ? padding - 2 : 0);
        const auto line = [&](double height) {
            return Vec{corner.x + padding, std::exchange(y, y + height) + height / 2};
        };
        if (gauge.effect != Drop::None) {
            const Vec at = line(21);
            put(at - Vec{3, 0}, m_art.capsule(gauge.effect, 0.72));
            words(at + Vec{24, 0}, gauge.label, 8.5, gauge.colour, inner - 40);
            words(at + Vec{inner - 13, 0}, gauge.value, 10, ink::text, 17);
        } else {
            words(line(13), gauge.label, 9, ink::dimText, inner);
            if (!gauge.value.isEmpty())
                words(line(gauge.size * 1.25), gauge.value, gauge.size, gauge.colour, inner);
            if (gauge.bar)
                bar(gauge, line(10), inner, 5);
            if (gauge.balls > 0)
                balls(gauge.balls, line(16), inner);
            if (!gauge.note.isEmpty())
                words(line(14), gauge.note, 9, ink::dimText, inner);
            if (gauge.medals)
                medals(gauge, line(28), 23);
            for (qsizetype first = 0, each = qsizetype(inner / 25); first < gauge.perks.size(); first += each)
                perks(gauge.perks.mid(first, each), line(26), 24);
            y += padding - 2;
        }
        const QImage plate = m_art.plate({width, y - corner.y});
        m_stamps.insert(m_stamps.begin() + std::ptrdiff_t(under),
                        {{m_art.viewport().toPixels(corner).toPoint(), plate.size()}, plate});
        return y - corner.y;
    }

    void stripCell(const Gauge &gauge, Vec corner, double width)
    {
        const Vec below = corner + Vec{0, 22};
        const double medalsWidth = gauge.medals ? std::min(width / 2, 52.0) : 0;
        words(corner + Vec{0, 8},
              gauge.note.isEmpty() ? gauge.label
              : gauge.medals       ? gauge.note
                                   : gauge.label + " · " + gauge.note,
              9.5, ink::dimText, width);
        if (!gauge.value.isEmpty())
            words(below, gauge.value, std::min(gauge.size, 16.0), gauge.colour, width - medalsWidth);
        else if (gauge.bar)
            bar(gauge, below, width, 7);
        if (gauge.balls > 0)
            balls(gauge.balls, below, width);
        if (gauge.medals)
            medals(gauge, below + Vec{width - medalsWidth, 0}, medalsWidth / 3.4);
    }

    /// Under the paddle, where there are no panels.
    void smallEffect(const Gauge &gauge, int place)
    {
        const Vec at{5 + 42.0 * place, 448};
        put(at, m_art.capsule(gauge.effect, 0.72), 220);
        words(at + Vec{25, 0}, gauge.value, 9.5, ink::text, 17);
    }

    void perks(const QList<Gauge::Badge> &badges, Vec at, double side)
    {
        for (const Gauge::Badge &badge : badges) {
            put(at, m_art.perk(badge.perk, badge.lit, side));
            if (badge.stacks > 1)
                put(at - Vec{1, 0.36 * side}, m_art.text(QString::number(badge.stacks), 0.36 * side, ink::accent));
            at.x += side + 1;
        }
    }

private:
    void put(Vec at, const QImage &image, int opacity = 255)
    {
        m_stamps.push_back(stampAt(m_art.viewport().toPixels(at) + QPointF(image.width() / 2.0, 0), image, opacity));
    }

    void words(Vec at, const QString &text, double size, QRgb colour, double width)
    {
        put(at, m_art.fittedText(text, size, colour, width));
    }

    void bar(const Gauge &gauge, Vec at, double width, double height)
    {
        const double joint = gauge.notches > 1 ? 1.5 : 0;
        const double step = (width + joint) / gauge.notches;
        const double filled = at.x + std::clamp(*gauge.bar, 0.0, 1.0) * (width + joint);
        for (int i = 0; i < gauge.notches; ++i) {
            const Box notch{at.x + i * step, at.y - height / 2, at.x + (i + 1) * step - joint, at.y + height / 2};
            const double edge = std::clamp(filled, notch.left, notch.right);
            m_stamps.push_back({m_art.viewport().toPixels(notch), {}, gauge.colour, 50});
            m_stamps.push_back(
                {m_art.viewport().toPixels(Box{notch.left, notch.top, edge, notch.bottom}), {}, gauge.colour});
        }
    }

    void balls(int count, Vec at, double width)
    {
        count = std::min(count, 20);
        const double step = std::min(14.0, (width - 11) / std::max(1, count - 1));
        for (int i = 0; i < count; ++i)
            m_stamps.push_back(
                stampAt(m_art.viewport().toPixels(at + Vec{5.5 + i * step, 0}), m_art.ball(5, ink::text)));
    }

    void medals(const Gauge &gauge, Vec at, double side)
    {
        for (int i = 0; i < medalCount; ++i) {
            const bool won = gauge.medals->test(i);
            put(at + Vec{i * side * 1.15, 0}, m_art.medal(Medal(i), won, side), won || !gauge.missed[i] ? 255 : 70);
        }
    }

    FieldArt &m_art;
    Stamps &m_stamps;
};

void stampPanels(const std::vector<Gauge> &gauges, double room, HudPainter painter)
{
    constexpr double gap = 5;
    const double width = std::min(room - 14, 150.0);
    std::array<Vec, 2> corners{Vec{-frame - 7 - width, 0}, Vec{field::width + frame + 7, 0}};
    for (const Gauge &gauge : gauges) {
        if (Vec &corner = corners[int(gauge.side)]; corner.y < field::height - 24)
            corner.y += painter.panel(gauge, corner, width) + gap;
    }
}

void stampStrip(const std::vector<Gauge> &gauges, double room, HudPainter painter)
{
    constexpr double gap = 9;
    double total = 0;
    for (const Gauge &gauge : gauges)
        total += gauge.stripWidth;
    const double overhang = std::clamp(room, 0.0, 70.0);
    Vec corner{-overhang, -frame - Frontage::stripHeight};
    int effects = 0;
    for (const Gauge &gauge : gauges) {
        const double width = gauge.stripWidth / total * (field::width + 2 * overhang + gap);
        if (width > 0)
            painter.stripCell(gauge, corner, width - gap);
        else if (gauge.effect != Drop::None)
            painter.smallEffect(gauge, effects++);
        painter.perks(gauge.perks, {field::width - 4 - 19.0 * double(gauge.perks.size()), 449}, 18);
        corner.x += width;
    }
}

} // namespace

void stampHud(const std::vector<Gauge> &gauges, const Frontage &frontage, FieldArt &art, Stamps &stamps)
{
    if (frontage.around == Frontage::Around::Panels)
        stampPanels(gauges, frontage.roomOnLeft(), {art, stamps});
    else
        stampStrip(gauges, frontage.roomOnLeft(), {art, stamps});
}
