// btDbvt is used without btDbvtBroadphase, whose incremental balancing orders nodes by their addresses.
#include "physics/bullet/convert.h"

namespace {

struct Tree {
    btDbvt nodes;
    btNodeStack stack;
    int wear = 0; // how far it may be out of balance

    void balance(int allowed_wear) {
        if (wear <= allowed_wear) return;
        nodes.optimizeTopDown(3);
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

template <typename Meets> void search(Tree &tree, void (*found)(void *owner), Meets meets) {
    if (tree.nodes.m_root) tree.stack.push_back(tree.nodes.m_root);
    while (tree.stack.size()) {
        const btDbvtNode *node = tree.stack[tree.stack.size() - 1];
        tree.stack.pop_back();
        auto *bounds = reinterpret_cast<const Vec *>(&node->volume);
        if (!meets(Box{quat_axis(bounds[0]), quat_axis(bounds[1])})) continue;
        if (node->isleaf()) {
            found(node->data);
        } else {
            tree.stack.push_back(node->childs[0]);
            tree.stack.push_back(node->childs[1]);
        }
    }
}

} // namespace

BulletLeaf *bullet_tree_add(bool still, const Box *box, void *owner) {
    Tree &tree = tree_of(still);
    tree.balance(WEAR_OF_ADDING * (32 + tree.nodes.m_leaves / 4));
    tree.wear += WEAR_OF_ADDING;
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

void bullet_tree_search(bool still, const Box *box, Vec motion, void (*found)(void *owner)) {
    Box from = *box, swept = box_swept(from, motion);
    if (vec_dot(motion, motion) < 1) {
        search(tree_of(still), found, [&](const Box &node) { return box_overlaps(&node, &swept); });
        return;
    }
    Vec rate = flip_signs(1 / lane_max(vec_abs(motion), splat(1e-12f)), motion);
    search(tree_of(still), found, [&](const Box &node) {
        Vec one = (node.min - from.max) * rate, other = (node.max - from.min) * rate;
        return box_overlaps(&node, &swept) && -vec_least(-vec_min(one, other)) <= vec_least(lane_max(one, other));
    });
}
