#pragma once

#include "core/formats/server/address.h"

namespace interfile::sql {

/// libpq's settings for encryption, each as key='value'. A server on another computer must prove who it is, unless the
/// address, the environment or a service file says otherwise.
QStringList tlsSettingsFor(const ServerAddress& address);

} // namespace interfile::sql
