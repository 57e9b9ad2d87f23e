#include "core/store/background_writer.h"

BackgroundWriter::BackgroundWriter(QObject *parent) : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
}

BackgroundWriter::~BackgroundWriter()
{
    m_worker.waitForDone();
}

void BackgroundWriter::post(const QString &key, const std::function<Status()> &job)
{
    const QMutexLocker locked(&m_mutex);
    m_posted << Job{key, job};
    m_worker.start([this] { runJobs(); });
}

void BackgroundWriter::runJobs()
{
    QList<Job> jobs = std::exchange(m_failed, {});
    QStringList reported;
    for (const Job &job : std::as_const(jobs))
        reported << job.lastError;
    {
        const QMutexLocker locked(&m_mutex);
        for (const Job &job : std::exchange(m_posted, {})) {
            jobs.removeIf([&](const Job &older) { return !job.key.isEmpty() && older.key == job.key; });
            jobs << job;
        }
    }
    for (Job &job : jobs) {
        job.lastError = job.run().error();
        if (job.lastError.isEmpty())
            continue;
        m_failed << job;
        if (!reported.contains(job.lastError))
            Q_EMIT notice(job.lastError);
        reported << job.lastError;
    }
}

Status BackgroundWriter::flush()
{
    m_worker.waitForDone();
    runJobs(); // One more try, here: the worker is idle.
    if (m_failed.isEmpty())
        return {};
    return Failure{m_failed[0].lastError};
}

std::function<void(const QString &)> BackgroundWriter::notifier()
{
    // Queued, since the first files are read before anyone listens.
    return [this](const QString &text) {
        QMetaObject::invokeMethod(this, [this, text] { Q_EMIT notice(text); }, Qt::QueuedConnection);
    };
}
