#pragma once

#include "core/formats/server/address.h"

#include <QTemporaryFile>

namespace interfile::sql {

/// libpq's settings for encryption, each as key='value'. A server on another computer must prove who it is, unless the
/// address, the environment or a service file says otherwise. `scratch` may become a file that they name.
QStringList tlsSettingsFor(const ServerAddress& address, QTemporaryFile& scratch);

} // namespace interfile::sql
