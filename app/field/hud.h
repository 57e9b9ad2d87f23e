#pragma once

#include "app/field/field_art.h"
#include "app/field/frontage.h"
#include "app/field/gauges.h"
#include "app/field/stamps.h"

/// Lays the gauges out beside the field, or in a strip above it.
void stampHud(const std::vector<Gauge> &gauges, const Frontage &frontage, FieldArt &art, Stamps &stamps);
