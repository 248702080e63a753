"""The costly work on articles, pictures and stories: cached, and shared among the workers."""
