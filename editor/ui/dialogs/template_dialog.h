#pragma once

#include "workbench.h"
#include "writing.h"

#include <QWidget>

namespace wallsnap {

/// Writes the one selected object to a template's file, and makes it an instance of that.
void saveAsTemplate(QWidget* parent, Workbench& bench, const Guard& guard, const QString& folder);
/// These pick the tool that places a template.
void placeTemplate(Workbench& bench, const Shared<Template>& pattern);
void placeTemplateFrom(QWidget* parent, Workbench& bench, const QString& path);
void chooseTemplateToPlace(QWidget* parent, Workbench& bench, const QString& folder);

} // namespace wallsnap
