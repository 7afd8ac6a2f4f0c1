#pragma once

// A record is a struct's members, one after the other, in QDataStream's form. A struct takes part by listing its
// members once, for both directions:
//
//     void members(Record& record, Point& point) { record(point.x, point.y); }

#include "core/io/fingerprint.h"

#include <QDataStream>

#include <limits>
#include <vector>

namespace interfile {

class Record {
public:
    template <typename T>
    static QByteArray of(T value) {
        QByteArray bytes;
        Record(bytes, QIODeviceBase::WriteOnly)(value);
        return bytes;
    }

    /// False unless `bytes` hold just one such value, as that `version` of its format wrote it.
    template <typename T>
    static bool read(QByteArray bytes, T& value, int version) {
        Record record(bytes, QIODeviceBase::ReadOnly);
        record.version_ = version;
        record(value);
        return record.isSound() && record.stream_.atEnd();
    }

    /// Whether the record is being read from a version of its format before this one.
    bool isOlderThan(int version) const { return version_ < version; }

    /// Writes the values, or reads into them.
    void operator()(auto&... values) { (transfer(values), ...); }

private:
    Record(QByteArray& bytes, QIODeviceBase::OpenModeFlag mode)
        : stream_(&bytes, mode), isReading_(mode == QIODeviceBase::ReadOnly) {
        stream_.setVersion(QDataStream::Qt_6_0);
    }

    bool isSound() const { return stream_.status() == QDataStream::Ok; }

    void stream(auto& value) {
        if (isReading_)
            stream_ >> value;
        else
            stream_ << value;
    }

    template <typename T>
    void transfer(T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            auto number =
                static_cast<qint64>(value); // NOLINT(bugprone-signed-char-misuse): the cast back restores a char
            stream(number);
            value = static_cast<T>(number);
        } else {
            members(*this, value);
        }
    }

    void transfer(QString& text) { stream(text); }
    void transfer(QStringList& texts) { stream(texts); }

    void transfer(std::string& text) {
        QByteArray bytes = QByteArray::fromStdString(text);
        stream(bytes);
        text = bytes.toStdString();
    }

    template <typename T>
    void transfer(std::vector<T>& values) {
        std::size_t count = values.size();
        transfer(count);
        for (std::size_t index = 0; index < count && isSound(); ++index)
            transfer(isReading_ ? values.emplace_back() : values[index]);
    }

    template <typename T>
    void transfer(std::optional<T>& value) {
        bool isThere = value.has_value();
        transfer(isThere);
        if (isThere)
            transfer(isReading_ ? value.emplace() : *value);
    }

    QDataStream stream_;
    bool isReading_;
    int version_ = std::numeric_limits<int>::max();
};

inline void members(Record& record, Fingerprint& print) {
    record(print.stamp.size, print.stamp.modifiedNanoseconds, print.stamp.changedMilliseconds, print.hash);
}

} // namespace interfile
