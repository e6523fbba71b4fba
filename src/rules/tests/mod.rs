mod canonical;
mod classics;
mod examples;
mod properties;
mod seams;
