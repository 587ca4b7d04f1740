#include "core/party/host/web_server.h"

#include "core/party/host/allowance.h"
#include "core/party/host/request_lines.h"

#include <QCoreApplication>

#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace puzzlewright::party {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Socket = asio::ip::tcp::socket;
using Request = http::request<http::string_body>;

constexpr auto timeToAnswerPing = 20s;
constexpr auto timeToDownload = 120s;
#ifdef Q_OS_WIN
constexpr bool reusesAddress = false; // There it would let two hosts share a port, and is not needed for a restart.
#else
constexpr bool reusesAddress = true;
#endif

class SocketPeer : public Peer, public std::enable_shared_from_this<SocketPeer> {
public:
    SocketPeer(Socket socket, const WebServer::Handlers& handlers)
        : m_stream(std::move(socket))
        , m_silence(m_stream.get_executor())
        , m_handlers(handlers)
    {
    }

    void accept(const Request& request)
    {
        m_stream.set_option(websocket::stream_base::timeout{timeToSpeak, timeToAnswerPing, true});
        m_stream.read_message_max(limits::messageBytes);
        m_stream.auto_fragment(false);
        m_stream.control_callback([this](websocket::frame_type, beast::string_view) {
            if (!m_allowance.spend(0)) {
                drop();
            }
        });
        m_stream.async_accept(request, [this, self = shared_from_this()](beast::error_code error) {
            if (!error) {
                m_handlers.connected(self);
                read(timeToSpeak);
            }
        });
    }

    void send(const QByteArray& message) override
    {
        if (m_outbox.size() >= mostQueuedMessages) {
            drop();
        } else if (m_outbox.push_back(message); m_outbox.size() == 1) {
            write();
        }
    }

    void drop() override { beast::close_socket(m_stream.next_layer()); }

private:
    void read(Clock::duration within)
    {
        m_silence.expires_after(within);
        m_silence.async_wait([this, self = shared_from_this()](beast::error_code cancelled) {
            if (!cancelled) {
                drop();
            }
        });
        m_stream.async_read(m_inbox, [this, self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error || !m_stream.got_text() || !m_allowance.spend(size)) {
                drop();
                m_silence.cancel();
                m_handlers.disconnected(*this);
                return;
            }
            m_handlers.received(*this, {static_cast<const char*>(m_inbox.data().data()), static_cast<qsizetype>(size)});
            m_inbox.clear();
            m_inbox.shrink_to_fit();
            read(longestSilence);
        });
    }

    void write()
    {
        const QByteArray& message = m_outbox.front();
        m_stream.async_write(asio::buffer(message.constData(), message.size()),
                             [this, self = shared_from_this()](beast::error_code error, std::size_t) {
                                 if (error) {
                                     drop();
                                 } else if (m_outbox.pop_front(); !m_outbox.empty()) {
                                     write();
                                 }
                             });
    }

    websocket::stream<Socket, false> m_stream;
    asio::steady_timer m_silence;
    const WebServer::Handlers& m_handlers;
    beast::flat_buffer m_inbox;
    std::deque<QByteArray> m_outbox;
    Allowance m_allowance;
};

constexpr auto plainText = "text/plain; charset=utf-8";

const char* mediaTypeOf(const QString& address)
{
    return address.endsWith(".jpg")    ? "image/jpeg"
           : address.endsWith(".png")  ? "image/png"
           : address.endsWith(".json") ? "application/json"
                                       : "text/html; charset=utf-8";
}

/// One request and its answer. No connection is kept idle, since a guest needs only a few.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(Socket socket, const WebServer::Handlers& handlers, RequestLines& lines)
        : m_socket(std::move(socket))
        , m_deadline(m_socket.get_executor())
        , m_handlers(handlers)
        , m_lines(lines)
    {
        m_parser.body_limit(limits::messageBytes);
    }

    void begin()
    {
        endAfter(timeToSpeak);
        http::async_read(m_socket, m_buffer, m_parser,
                         [this, self = shared_from_this()](beast::error_code error, std::size_t) {
                             if (!error) {
                                 answer();
                             }
                         });
    }

private:
    void endAfter(Clock::duration time)
    {
        m_deadline.expires_after(time);
        m_deadline.async_wait([weak = weak_from_this()](beast::error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                beast::close_socket(self->m_socket);
            }
        });
    }

    void answer()
    {
        const Request& request = m_parser.get();
        const http::verb method = request.method();
        const QString address = QString::fromStdString(std::string(request.target())).section(u'?', 0, 0).mid(1);
        const QByteArray line = address.startsWith(u"line/") ? address.section(u'/', 1).toLatin1() : QByteArray();
        endAfter(timeToDownload);
        if (address == u"socket" && websocket::is_upgrade(request)) {
            std::make_shared<SocketPeer>(std::move(m_socket), m_handlers)->accept(request);
        } else if (method == http::verb::post && address == u"line") {
            respond(m_lines.open(), plainText);
        } else if (method == http::verb::post && !line.isEmpty()) {
            respond(m_lines.take(line, QByteArray::fromStdString(request.body())) ? "\n" : "", plainText);
        } else if (method == http::verb::get && !line.isEmpty()) {
            m_lines.await(line,
                          [self = shared_from_this()](const QByteArray& news) { self->respond(news, plainText); });
        } else if (method == http::verb::get || method == http::verb::head) {
            respond(m_handlers.file(address), mediaTypeOf(address), address.contains(u'.'));
        } else {
            respond({}, plainText, false, http::status::method_not_allowed);
        }
    }

    void respond(const QByteArray& content, const char* type, bool mayKeep = false,
                 http::status ifEmpty = http::status::not_found)
    {
        const bool isHead = m_parser.get().method() == http::verb::head;
        m_content = content;
        m_response.result(m_content.isEmpty() ? ifEmpty : http::status::ok);
        m_response.keep_alive(false);
        m_response.set(http::field::content_type, type);
        m_response.set(http::field::cache_control,
                       mayKeep && !m_content.isEmpty() ? "private, max-age=86400" : "no-store");
        m_response.set("X-Content-Type-Options", "nosniff");
        m_response.set("X-Frame-Options", "DENY");
        m_response.content_length(m_content.size());
        m_response.body() = {m_content.constData(), isHead ? 0 : static_cast<std::size_t>(m_content.size())};
        http::async_write(m_socket, m_response, [self = shared_from_this()](beast::error_code, std::size_t) {});
    }

    Socket m_socket;
    asio::steady_timer m_deadline;
    const WebServer::Handlers& m_handlers;
    RequestLines& m_lines;
    beast::flat_buffer m_buffer;
    http::request_parser<http::string_body> m_parser;
    QByteArray m_content;
    http::response<http::span_body<const char>> m_response;
};

/// A process usually starts with room for only a thousand.
void allowManySockets()
{
#ifdef Q_OS_UNIX
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 5 * limits::guests));
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

} // namespace

struct WebServer::Loop {
    Handlers handlers;
    asio::io_context context{1};
    std::shared_ptr<asio::ip::tcp::acceptor> acceptor;
    asio::executor_work_guard<asio::io_context::executor_type> keepRunning = asio::make_work_guard(context);
    RequestLines lines{handlers, [this](std::chrono::milliseconds delay, std::function<void()> work) {
                           after(delay, std::move(work));
                       }};
    std::thread thread;

    void after(std::chrono::milliseconds delay, std::function<void()> work)
    {
        const auto timer = std::make_shared<asio::steady_timer>(context, delay);
        timer->async_wait([timer, work = std::move(work)](beast::error_code) { work(); });
    }

    void accept(const std::shared_ptr<asio::ip::tcp::acceptor>& from)
    {
        from->async_accept([this, from](beast::error_code error, Socket socket) {
            if (!error) {
                std::ignore = socket.set_option(asio::ip::tcp::no_delay(true), error);
                std::make_shared<Exchange>(std::move(socket), handlers, lines)->begin();
                accept(from);
            } else if (from->is_open()) { // No socket is free until a stalled one has been dropped.
                after(100ms, [this, from] { accept(from); });
            }
        });
    }
};

WebServer::WebServer(Handlers handlers)
    : m_loop(new Loop{std::move(handlers)})
{
    m_loop->thread = std::thread([this] { m_loop->context.run(); });
}

WebServer::~WebServer()
{
    stop([] {});
}

Result<int> WebServer::listen(const QString& address, int port)
{
    try {
        allowManySockets();
        const asio::ip::tcp::endpoint endpoint(asio::ip::make_address(address.toStdString()), port);
        const auto acceptor = std::make_shared<asio::ip::tcp::acceptor>(m_loop->context, endpoint, reusesAddress);
        if (m_loop->acceptor) {
            m_loop->acceptor->close();
        }
        m_loop->acceptor = acceptor;
        m_loop->accept(acceptor);
        return acceptor->local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        return failure(Error{QCoreApplication::translate("WebServer", "Cannot listen at %1, port %2: %3.")
                                 .arg(address, QString::number(port), QString::fromLocal8Bit(error.code().message()))});
    }
}

void WebServer::after(std::chrono::milliseconds delay, std::function<void()> work)
{
    m_loop->after(delay, std::move(work));
}

void WebServer::post(std::function<void()> work)
{
    asio::post(m_loop->context, std::move(work));
}

void WebServer::stop(std::function<void()> last)
{
    if (m_loop->thread.joinable()) {
        post([this, last = std::move(last)] {
            last();
            m_loop->context.stop();
        });
        m_loop->thread.join();
    }
}

void WebServer::waitForInterrupt(const std::function<void()>& whenArmed)
{
    asio::io_context context;
    asio::signal_set interrupts(context, SIGINT, SIGTERM);
    interrupts.async_wait([](beast::error_code, int) {});
    whenArmed();
    context.run();
}

} // namespace puzzlewright::party
