#pragma once

#include <QString>

#include <variant>

/// Why something was refused, in words for the user.
struct Failure {
    QString message;
};

/// A value, or the reason why there is none.
template <typename Value, typename Error = Failure>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(Value value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    Value &operator*() & { return std::get<0>(m_outcome); }
    Value operator*() && { return std::get<0>(std::move(m_outcome)); }
    const Value &operator*() const & { return std::get<0>(m_outcome); }
    Value *operator->() { return &**this; }
    const Value *operator->() const { return &**this; }

    const Error &failure() const { return std::get<1>(m_outcome); }
    /// Empty on success.
    QString error() const { return *this ? QString() : failure().message; }

private:
    std::variant<Value, Error> m_outcome;
};

/// Success (`{}`), or the reason for a failure.
using Status = Result<std::monostate>;
