#include "kiln/data.h"

#include "pack/pack.h"

const void *kiln_data_read(const char *name, uint32_t *size) {
    AssetId id = asset_require(ASSET_DATA, name);
    if (size) *size = id ? asset_get(id)->size : 0;
    return id ? asset_get(id)->data : NULL;
}
