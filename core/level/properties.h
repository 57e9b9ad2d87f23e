#pragma once

#include "core/level/level.h"

#include <variant>

/// A value of an object or of a level's settings. The file's reader and writer, the editor's forms and the tests of the
/// schema and the manual all work from these rows.
template <typename Owner>
struct Property {
    using Member =
        std::variant<bool Owner::*, int Owner::*, double Owner::*, QString Owner::*, Vec Owner::*,
                     std::optional<Vec> Owner::*, QList<Vec> Owner::*, QList<double> Owner::*, QList<Drop> Owner::*,
                     Repeat Owner::*, Enemy Owner::*, Goal Owner::*, Backdrop Owner::*>;

    const char *key;
    Member member;
    double low = 0; ///< Of each number in it.
    double high = 0;
    int most = 0;         ///< Items, if it is a list.
    unsigned parts = ~0U; ///< A bit for each Part that has it.
    bool required = false;
    const char *sourceHeading = nullptr; ///< If it starts a section of the form.
    const char *sourceLabel;
    const char *sourceUnit = nullptr;
    const char *sourceLowest = nullptr; ///< What its lowest value is called, if that means something else.
    const char *sourceMeaning;

    bool belongsTo(Part part) const { return (parts >> int(part) & 1) != 0; }
};

std::span<const Property<Object>> objectProperties();
std::span<const Property<LevelSettings>> levelProperties();

/// One value of an enumeration.
struct Option {
    const char *key;
    const char *sourceName;
};
QList<Option> optionsOf(Repeat);
QList<Option> optionsOf(Enemy);
QList<Option> optionsOf(Goal);
QList<Option> optionsOf(Backdrop);

/// "WWP", and back. None if a character is no drop's symbol.
QString symbolsOf(const QList<Drop> &drops);
std::optional<QList<Drop>> dropsFromSymbols(const QString &symbols);
