"""Writes models as src/inference/load-model.ts reads them: rows of `features` in, rows of `probabilities` out."""

import onnx
from onnx import TensorProto, helper

NODE_FIELDS = ("treeids", "nodeids", "modes", "featureids", "values", "truenodeids", "falsenodeids")
LEAF_FIELDS = ("treeids", "nodeids", "ids", "weights")


def save_graph(path, nodes, width, outputs, constants=()):
    """`nodes` lead from `features` to `logits`, and each logit becomes a probability of its own."""
    graph = helper.make_graph(
        [*nodes, helper.make_node("Sigmoid", ["logits"], ["probabilities"])],
        "sluice",
        [helper.make_tensor_value_info("features", TensorProto.FLOAT, [None, width])],
        [helper.make_tensor_value_info("probabilities", TensorProto.FLOAT, [None, outputs])],
        constants,
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("ai.onnx.ml", 3)]
    model = helper.make_model(graph, ir_version=8, opset_imports=opsets)
    onnx.checker.check_model(model)
    onnx.save(model, path)


def trees_node(boosters, calibrations=None, name="logits"):
    """Gives, under `name`, one logit for each binary LightGBM booster, whose features are numbers and never NaN.

    A calibration is the (slope, offset) to apply to that booster's logit.
    """
    calibrations = calibrations or [(1.0, 0.0)] * len(boosters)
    nodes, leaves = [], []

    def add(node, tree, node_id, output):
        """Adds a subtree, numbered from `node_id`, and returns the next free number."""
        if "leaf_value" in node:
            nodes.append((tree, node_id, "LEAF", 0, 0.0, 0, 0))
            leaves.append((tree, node_id, output, float(node["leaf_value"] * calibrations[output][0])))
            return node_id + 1
        place = len(nodes)
        right_id = add(node["left_child"], tree, node_id + 1, output)
        split = (node["split_feature"], float(node["threshold"]), node_id + 1, right_id)
        nodes.insert(place, (tree, node_id, "BRANCH_LEQ", *split))
        return add(node["right_child"], tree, right_id, output)

    trees = [(output, tree) for output, booster in enumerate(boosters) for tree in booster.dump_model()["tree_info"]]
    for tree_id, (output, tree) in enumerate(trees):
        add(tree["tree_structure"], tree_id, 0, output)

    return helper.make_node(
        "TreeEnsembleRegressor",
        ["features"],
        [name],
        domain="ai.onnx.ml",
        n_targets=len(boosters),
        base_values=[float(offset) for _, offset in calibrations],
        **{f"nodes_{field}": column for field, column in zip(NODE_FIELDS, zip(*nodes))},
        **{f"target_{field}": column for field, column in zip(LEAF_FIELDS, zip(*leaves))},
    )


def save_trees(path, boosters, calibrations=None):
    save_graph(path, [trees_node(boosters, calibrations)], boosters[0].num_feature(), len(boosters))
