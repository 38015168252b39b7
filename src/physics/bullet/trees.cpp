// btDbvt is used without btDbvtBroadphase, whose incremental balancing orders nodes by their addresses.
#include "physics/bullet/convert.h"

namespace {

Vec corner(const btDbvtNode *node, int which) {
    return quat_axis(reinterpret_cast<const Vec *>(&node->volume)[which]);
}

// Twice its centre.
Vec middle(const btDbvtNode *node) {
    return corner(node, 0) + corner(node, 1);
}

// Makes a tree of the leaves, and of one branch fewer. Bullet's `optimizeTopDown` takes whichever axis parts them most
// evenly, however short, which makes a flat level's boxes overlap; this halves the longest.
btDbvtNode *build(btDbvtNode **leaves, int count, btDbvtNode **branches) {
    if (count == 1) return *leaves;
    Vec low = middle(*leaves), high = low, sum = VEC_ZERO;
    for (int i = 0; i < count; i++) {
        Vec at = middle(leaves[i]);
        low = vec_min(low, at), high = lane_max(high, at), sum += at;
    }
    Vec size = high - low, mean = sum / static_cast<float>(count);
    unsigned longest = sign_bits(size == splat(max_of_three(size))), axis = longest & -longest;
    int below = 0;
    for (int i = 0; i < count; i++) {
        bool is_below = sign_bits(middle(leaves[i]) < mean) & axis;
        btSwap(leaves[i], leaves[below]);
        below += is_below;
    }
    if (below == 0 || below == count) below = count / 2;
    btDbvtNode *node = *branches;
    node->childs[0] = build(leaves, below, branches + 1);
    node->childs[1] = build(leaves + below, count - below, branches + below);
    node->childs[0]->parent = node->childs[1]->parent = node;
    Merge(node->childs[0]->volume, node->childs[1]->volume, node->volume);
    return node;
}

struct Tree {
    btDbvt nodes;
    btAlignedObjectArray<btDbvtNode *> scratch; // longer than the tree has nodes
    btAlignedObjectArray<float> entries;        // beside it: how far a search goes before it meets each node
    int wear = 0;                               // how far it may be out of balance

    void balance(int allowed_wear) {
        if (wear <= allowed_wear || nodes.m_leaves < 2) return;
        btDbvtNode **leaves = &scratch[0], **branches = leaves + nodes.m_leaves, **last = branches;
        *last++ = nodes.m_root;
        for (btDbvtNode **branch = branches; branch < last; branch++)
            for (btDbvtNode *child : (*branch)->childs) *(child->isleaf() ? leaves++ : last++) = child;
        nodes.m_root = build(&scratch[0], nodes.m_leaves, branches);
        nodes.m_root->parent = nullptr;
        wear = 0;
    }
};

// A new leaf unbalances a tree more than one that moves.
const int WEAR_OF_ADDING = 64, WEAR_OF_MOVING = 1;

Tree &tree_of(bool still) {
    static Tree *trees[2];
    if (!trees[still]) trees[still] = make<Tree>();
    return *trees[still];
}

btDbvtVolume volume_of(const Box &box) {
    return btDbvtVolume::FromMM(to_bullet(box.min), to_bullet(box.max));
}

void search(Tree &tree, const Box &box, void (*found)(void *owner)) {
    btDbvtNode **stack = &tree.scratch[0], **top = stack;
    for (*top++ = tree.nodes.m_root; top > stack;) {
        const btDbvtNode *node = *--top;
        Box bounds = {corner(node, 0), corner(node, 1)};
        if (!box_overlaps(&bounds, &box)) continue;
        if (node->isleaf()) {
            found(node->data);
        } else {
            *top++ = node->childs[0];
            *top++ = node->childs[1];
        }
    }
}

// It stacks nodes without branching, as no processor can predict which ones a ray meets.
void search_along(Tree &tree, const Box &box, Vec motion, const float *reach, void (*found)(void *owner)) {
    const Vec rate = flip_signs(1 / lane_max(vec_abs(motion), splat(1e-12f)), motion), min = box.min, max = box.max;
    btDbvtNode **stack = &tree.scratch[0];
    float *entries = &tree.entries[0];
    auto measure = [&](const btDbvtNode *node, float &entry) __attribute__((always_inline)) {
        Vec one = (corner(node, 0) - max) * rate, other = (corner(node, 1) - min) * rate;
        entry = max_of_three(vec_min(one, other));
        float exit = vec_least(lane_max(one, other));
        return static_cast<int>(entry <= exit) & static_cast<int>(exit >= 0);
    };
    int count = measure(stack[0] = tree.nodes.m_root, entries[0]);
    while (count) {
        const btDbvtNode *node = stack[--count];
        if (entries[count] > *reach) continue;
        if (node->isleaf()) {
            found(node->data);
            continue;
        }
        float first, second;
        int meets_first = measure(node->childs[0], first), meets_second = measure(node->childs[1], second);
        // The nearer goes on top, and one that is missed above that.
        int first_at = (!meets_first) | (meets_second & static_cast<int>(first < second));
        stack[count + first_at] = node->childs[0], entries[count + first_at] = first;
        stack[count + !first_at] = node->childs[1], entries[count + !first_at] = second;
        count += meets_first + meets_second;
    }
}

} // namespace

BulletLeaf *bullet_tree_add(bool still, const Box *box, void *owner) {
    Tree &tree = tree_of(still);
    tree.balance(WEAR_OF_ADDING * (32 + tree.nodes.m_leaves / 4));
    tree.wear += WEAR_OF_ADDING;
    if (tree.scratch.size() <= 2 * tree.nodes.m_leaves + 1) {
        tree.scratch.resizeNoInitialize(3 * tree.nodes.m_leaves + 64);
        tree.entries.resizeNoInitialize(tree.scratch.size());
    }
    return reinterpret_cast<BulletLeaf *>(tree.nodes.insert(volume_of(*box), owner));
}

void bullet_tree_move(bool still, BulletLeaf *leaf, const Box *box) {
    btDbvtVolume volume = volume_of(*box);
    tree_of(still).nodes.update(reinterpret_cast<btDbvtNode *>(leaf), volume);
    tree_of(still).wear += WEAR_OF_MOVING;
}

void bullet_tree_remove(bool still, BulletLeaf *leaf) {
    tree_of(still).nodes.remove(reinterpret_cast<btDbvtNode *>(leaf));
}

void bullet_trees_balance(void) {
    for (int still = 0; still < 2; still++) tree_of(still).balance(256 + 4 * tree_of(still).nodes.m_leaves);
}

void bullet_tree_search(const Box *box, Vec motion, const float *reach, void (*found)(void *owner)) {
    for (int still = 1; still >= 0; still--) {
        Tree &tree = tree_of(still);
        if (!tree.nodes.m_root) continue;
        if (vec_dot(motion, motion) < 1)
            search(tree, box_swept(*box, motion), found);
        else
            search_along(tree, *box, motion, reach, found);
    }
}
