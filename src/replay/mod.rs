//! A run as a link: encode, decode, verify and play back.
