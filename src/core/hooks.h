// Lists of optional callbacks.
#pragma once

// Calls the member `hook`, where it is set, of each struct in a list that is linked by `next`.
#define RUN_HOOKS(list, hook, ...)                                                                                     \
    for (typeof(list) link_ = list; link_; link_ = link_->next)                                                        \
        if (link_->hook) link_->hook(__VA_ARGS__)
