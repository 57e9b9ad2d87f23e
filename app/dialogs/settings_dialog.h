#pragma once

#include "app/preferences.h"

#include <QDialog>

class QFormLayout;
class QTabWidget;

/// Every preference. Changes apply at once and are kept, so it has only Close.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(Settings &settings, QWidget *parent);

    QSize sizeHint() const override { return {580, 530}; }

private:
    void build();
    QFormLayout *addPage(const QString &title);
    void addGamePage();
    void addAccessPage();
    void addControlsPage();
    void addCheck(QFormLayout *form, const QString &label, bool Preferences::*member);
    void addPercent(QFormLayout *form, const QString &label, int Preferences::*member, Preferences::Range range);
    template <typename Value>
    void addChoice(QFormLayout *form, const QString &label, Value Preferences::*member,
                   const QList<std::pair<Value, QString>> &choices);
    void addKeys(QFormLayout *form, Command command);

    Settings &m_settings;
    QTabWidget *m_tabs;
};
