//! Training word2vec models.
