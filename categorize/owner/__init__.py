"""What the owner taught: topics of their own and corrections, laid over the shipped labels."""
