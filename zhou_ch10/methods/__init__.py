"""The algorithms of the chapter. Each file opens with the book's box, which its estimator runs.

knn, mds, pca, kpca, isomap, lle, nca, mmc   an algorithm each, in the order of the book
neighbours, graph, spectra                   the steps that they share
quality                                      how good an embedding is
_support                                     input checks, and every trick for speed or accuracy
"""
