#pragma once

#include <QSocketNotifier>

#include <X11/SM/SMlib.h>

// The library defines these as macros.
#undef Status
#undef Bool

extern "C" int _IceTransNoListen(const char *protocol);

/// The desktop's side of logging out, for one program.
class SessionManager
{
public:
    SessionManager()
    {
        std::array<char, 256> error{};
        const IceHostBasedAuthProc trustLocal = [](char *) { return 1; };
        SmsInitialize("test", "1", welcome, this, trustLocal, error.size(), error.data());
        _IceTransNoListen("tcp");
        IceListenForConnections(&m_count, &m_listeners, error.size(), error.data());
        IceSetHostBasedAuthProc(m_listeners[0], trustLocal);
        IceSetIOErrorHandler([](IceConn) {});
        watch(m_arrivals, IceGetListenConnectionNumber(m_listeners[0]), [this] {
            IceAcceptStatus status{};
            m_connection = IceAcceptConnection(m_listeners[0], &status);
            watch(m_messages, IceConnectionNumber(m_connection), [this] {
                m_messages.setEnabled(IceProcessMessages(m_connection, nullptr, nullptr) == IceProcessMessagesSuccess);
            });
        });
    }
    ~SessionManager()
    {
        m_arrivals.setEnabled(false);
        m_messages.setEnabled(false);
        if (m_client)
            SmsCleanUp(m_client);
        if (m_connection) {
            IceSetShutdownNegotiation(m_connection, 0);
            IceCloseConnection(m_connection);
        }
        IceFreeListenObjs(m_count, m_listeners);
    }
    Q_DISABLE_COPY_MOVE(SessionManager)

    QString address() const
    {
        const std::unique_ptr<char, decltype(&free)> text(IceGetListenConnectionString(m_listeners[0]), free);
        return text.get();
    }
    void logOut() { SmsSaveYourself(m_client, SmSaveGlobal, 1, SmInteractStyleAny, 0); }

    QString clientId;
    bool interacting = false;
    bool cancelled = false;

private:
    template <typename Act>
    static void watch(QSocketNotifier &notifier, int socket, Act act)
    {
        notifier.setSocket(socket);
        notifier.setEnabled(true);
        QObject::connect(&notifier, &QSocketNotifier::activated, act);
    }

    static SessionManager &self(SmPointer data) { return *static_cast<SessionManager *>(data); }

    static int welcome(SmsConn client, SmPointer data, unsigned long *mask, SmsCallbacks *calls, char ** /*failure*/)
    {
        self(data).m_client = client;
        *mask = ~0UL;
        calls->register_client = {[](SmsConn from, SmPointer manager, char *previous) {
                                      self(manager).clientId = previous;
                                      const int registered =
                                          SmsRegisterClientReply(from, self(manager).clientId.toLatin1().data());
                                      free(previous);
                                      return registered;
                                  },
                                  data};
        calls->interact_request = {[](SmsConn from, SmPointer manager, int) {
                                       self(manager).interacting = true;
                                       SmsInteract(from);
                                   },
                                   data};
        calls->interact_done = {[](SmsConn, SmPointer manager, int cancel) { self(manager).cancelled = cancel != 0; },
                                data};
        calls->save_yourself_done = {[](SmsConn, SmPointer, int) {}, data};
        calls->set_properties = {[](SmsConn, SmPointer, int count, SmProp **properties) {
                                     std::for_each_n(properties, count, SmFreeProperty);
                                     free(static_cast<void *>(properties));
                                 },
                                 data};
        calls->delete_properties = {[](SmsConn, SmPointer, int count, char **names) { SmFreeReasons(count, names); },
                                    data};
        calls->close_connection = {[](SmsConn, SmPointer, int count, char **reasons) { SmFreeReasons(count, reasons); },
                                   data};
        return 1;
    }

    int m_count = 0;
    IceListenObj *m_listeners = nullptr;
    IceConn m_connection = nullptr;
    SmsConn m_client = nullptr;
    QSocketNotifier m_arrivals{QSocketNotifier::Read};
    QSocketNotifier m_messages{QSocketNotifier::Read};
};
