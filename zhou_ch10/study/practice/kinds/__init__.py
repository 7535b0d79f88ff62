"""Every kind of problem, in the course's order. Learners' progress holds these names: keep them."""

from zhou_ch10.study.practice.kinds import curse, isomap, knn, kpca, lle, mds, metric, pca

KINDS = {
    "knn_vote": knn.vote,
    "knn_regression": knn.regression,
    "neighbourhood": curse.neighbourhood,
    "mds_inner_products": mds.inner_products,
    "mds_coordinates": mds.coordinates,
    "pca_whole": pca.whole,
    "pca_dimension": pca.dimension,
    "pca_rebuild": pca.rebuild,
    "kernel_centring": kpca.centring,
    "geodesics": isomap.geodesics,
    "lle_weights": lle.weights,
    "mahalanobis": metric.mahalanobis,
    "nca_votes": metric.votes,
}
