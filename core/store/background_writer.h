#pragma once

#include "core/result.h"

#include <QMutex>
#include <QThreadPool>

/// Does the writing off the interface thread, in order. What fails is tried again with every later job.
class BackgroundWriter : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundWriter(QObject *parent = nullptr);
    ~BackgroundWriter() override;

    /// Replaces a job of the same key that is not done yet. Keys may be empty.
    void post(const QString &key, const std::function<Status()> &job);
    void cancel(const QString &key)
    {
        post(key, [] { return Status(); });
    }
    /// Waits for every job, and gives the first failure that remains.
    Status flush();
    /// For jobs: reports something that the player should know.
    std::function<void(const QString &)> notifier();

Q_SIGNALS:
    /// A failure is reported once, not at every retry.
    void notice(const QString &text);

private:
    struct Job {
        QString key;
        std::function<Status()> run;
        QString lastError;
    };

    void runJobs();

    QMutex m_mutex;
    QList<Job> m_posted; ///< Under the mutex.
    QList<Job> m_failed; ///< Of whoever runs the jobs.
    QThreadPool m_worker;
};
