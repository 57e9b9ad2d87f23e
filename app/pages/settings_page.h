#pragma once

#include "app/pages/page.h"
#include "app/preferences.h"

class QGridLayout;
class QTabWidget;

/// Every preference. Changes apply at once and are kept.
class SettingsPage : public Page
{
    Q_OBJECT

public:
    explicit SettingsPage(Settings &settings);

private:
    void build();
    void rescale() override;
    void addTab(const QString &title, int columns);
    void addGameTab();
    void addAccessTab();
    void addControlsTab();
    void addRow(const QString &label, const QList<QWidget *> &controls);
    void addToggle(const QString &label, bool Preferences::*member);
    void addPercent(const QString &label, int Preferences::*member, Preferences::Range range);
    template <typename Value>
    void addChoice(const QString &label, Value Preferences::*member, const QList<std::pair<Value, QString>> &choices);
    void addNote(const QString &text, QWidget *beside = nullptr);

    Settings &m_settings;
    QTabWidget *m_tabs = nullptr;
    QGridLayout *m_grid = nullptr; ///< Of the tab that is being made.
    int m_columns = 1;
};
