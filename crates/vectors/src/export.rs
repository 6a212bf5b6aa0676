//! Writing a model in word2vec's formats.
