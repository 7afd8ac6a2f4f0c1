#pragma once

#include "core/operations/append/append.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/operations/update/update.h"
